import { MODEL_URL } from "../model.js";
import { HELD_COMMAND, HOME, OBJECTING_HOOKS } from "../stage.js";
import { allowAndQuit, goOnAfterObjection } from "../steps.js";

/** @typedef {import("../stage.js").Stage} Stage */

const held = { name: "run_shell_command", input: { command: HELD_COMMAND, description: "Count the stock" } };
const summary = "<state_snapshot>The totals are rounded.</state_snapshot>";

/** @param {Stage} stage @param {object} more */
function writeSettings(stage, more = {}) {
  stage.write(`${HOME}/.gemini/settings.json`, {
    security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    model: { name: "gemini-2.5-pro" },
    ...more,
  });
}

/** Starts the client and gives the model's first request. @param {Stage} stage */
async function begin(stage, { options = "", hooked = true } = {}) {
  if (hooked) stage.hook();
  stage.start(`gemini ${options}`);
  await stage.sees("Type your message");
  await stage.type("Round the totals");
  return stage.model.next();
}

/** @type {import("../stage.js").Client} */
export default {
  variables: { GOOGLE_GEMINI_BASE_URL: MODEL_URL, GEMINI_API_KEY: "made-up" },
  files: [".gemini/tmp"],
  prepare: writeSettings,
  aside: ({ path, body }) => (path.endsWith(":generateContent") && !body.includes("state_snapshot") ? "{}" : undefined),
  situations: {
    async approval(stage) {
      const first = await begin(stage);
      await stage.expect("working, title=Round the totals");
      first.say("I shall count.", [held]);
      await stage.sees("Allow once");
      await stage.expect(`attention, asks=${HELD_COMMAND}`, "working");
      await allowAndQuit(stage, "run_shell_command");
    },
    async refusal(stage) {
      (await begin(stage)).call(held);
      await stage.sees("Allow once");
      await stage.expect("attention", "working");
      await stage.press("Escape");
      await stage.expect("");
    },
    async question(stage) {
      const options = [{ label: "Up", description: "Up" }, { label: "Down", description: "Down" }];
      (await begin(stage)).call({ name: "ask_user", input: { questions: [{ question: "Up or down?", header: "Way", type: "choice", options }] } });
      await stage.sees("Up or down?");
      await stage.expect("attention, asks=Up or down?");
      await stage.press("Enter");
      (await stage.model.next()).say("All finished.");
      await stage.expect("done");
    },
    async subagent(stage) {
      (await begin(stage, { options: "--yolo" })).call({ name: "invoke_agent", input: { agent_name: "generalist", prompt: "child-job" } });
      (await stage.model.next("child-job")).call({ ...held, input: { command: "ls nothing" } });
      const childRequest = await stage.model.next("child-job");
      await stage.expect("working");
      childRequest.call({ name: "complete_task", input: { result: { response: "Right." } } });
      const request = await stage.model.next("Round the totals");
      await stage.expect("working, subs=");
      request.say("All finished.");
      await stage.expect("done");
    },
    async escape(stage) {
      await begin(stage);
      await stage.expect("working");
      await stage.press("Escape");
      await stage.expect("");
    },
    async retry(stage) {
      (await begin(stage)).fail(503, "overloaded");
      await stage.expect("working");
      (await stage.model.next()).fail(400, "invalid_request_error");
      await stage.expect("error");
    },
    async quota(stage) {
      const details = [{ "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [{ quotaId: "RequestsPerDay" }] }];
      (await begin(stage)).send(429, { error: { code: 429, message: "No quota is left.", status: "RESOURCE_EXHAUSTED", details } });
      await stage.sees("Keep trying");
      await stage.press("Down", "Enter");
      await stage.expect("error");
    },
    async compaction(stage) {
      (await begin(stage)).say("All finished.", [], 90000);
      await stage.expect("done, ctx=90000");
      await stage.type("/compress");
      const request = await stage.model.next();
      await stage.expect("working", null);
      request.say(summary);
      (await stage.model.next()).say(summary);
      await stage.expect("done");
      stage.expectContextBelow(90000);
    },
    async "stop-hook"(stage) {
      writeSettings(stage, { hooks: { AfterAgent: OBJECTING_HOOKS } });
      (await begin(stage)).say("That is it.");
      // Nothing tells that the hook still runs.
      await goOnAfterObjection(stage, "done");
    },
    async unhooked(stage) {
      const request = await begin(stage, { hooked: false });
      await stage.expect("working, title=Round the totals");
      request.say("All finished.");
      await stage.expect("done, ctx=30000");
    },
    async killed(stage) {
      await begin(stage);
      await stage.expect("working");
      stage.kill("SIGKILL");
      await stage.expect("error", null);
    },
  },
};
