import { MODEL_URL } from "../model.js";
import { HELD_COMMAND, HOME } from "../stage.js";
import { allowAndQuit } from "../steps.js";

/** @typedef {import("../stage.js").Stage} Stage */

const FOLDER = `${HOME}/.pi/agent`;
const held = { name: "bash", input: { command: HELD_COMMAND } };

/** Starts the client and gives the model's first request. @param {Stage} stage */
async function begin(stage, { prompt = "Round the totals", hooked = true } = {}) {
  if (hooked) stage.hook();
  stage.start("pi");
  await stage.sees("200k");
  await stage.type(prompt);
  return stage.model.next();
}

/** @type {import("../stage.js").Client} */
export default {
  variables: { PI_CODING_AGENT_DIR: FOLDER, PI_OFFLINE: "1" },
  files: [".pi/agent/sessions"],
  prepare(stage) {
    const mock = { baseUrl: `${MODEL_URL}/v1`, api: "openai-completions", apiKey: "made-up", models: [{ id: "m", contextWindow: 200000 }] };
    stage.write(`${FOLDER}/models.json`, { providers: { mock } });
    stage.write(`${FOLDER}/settings.json`, {
      defaultProvider: "mock", defaultModel: "m", retry: { maxRetries: 1, baseDelayMs: 6000 }, compaction: { keepRecentTokens: 1 },
    });
  },
  aside: () => undefined,
  situations: {
    async unhooked(stage) {
      (await begin(stage, { hooked: false })).call(held);
      await stage.expect("working, tool=bash, title=Round the totals");
      stage.release();
      (await stage.model.next()).say("All finished.");
      await stage.expect("done, ctx=30000");
    },
    async dialog(stage) {
      stage.write(`${FOLDER}/extensions/gate.js`, `export default (pi) => pi.on("tool_call", async (_, ctx) => {
        await ctx.ui.confirm("Allow bash?", "");
      });`);
      (await begin(stage)).call(held);
      await stage.sees("Allow bash?");
      await stage.expect("attention, asks=Allow bash?, budget=200000", null);
      await allowAndQuit(stage, "bash");
    },
    async retry(stage) {
      (await begin(stage)).fail(429, "rate_limit_error");
      await stage.sees("Retrying");
      await stage.expect("working");
      const request = await stage.model.next();
      await stage.expect("working");
      request.fail(429, "rate_limit_error");
      await stage.expect("error");
    },
    async quota(stage) {
      (await begin(stage)).fail(429, "insufficient_quota");
      await stage.expect("error");
    },
    async escape(stage) {
      (await begin(stage)).call(held);
      await stage.expect("working, tool=bash");
      await stage.press("Escape");
      await stage.expect("");
    },
    async skill(stage) {
      stage.write(`${FOLDER}/skills/triage/SKILL.md`, "---\nname: triage\ndescription: Sorts a ticket.\n---\nSort the ticket.\n");
      (await begin(stage, { prompt: "/skill:triage SHOP-12" })).say("All finished.");
      await stage.expect("done, title=SHOP-12");
    },
    async compaction(stage) {
      (await begin(stage)).say("All finished.", [], 90000);
      await stage.expect("done, ctx=90000");
      await stage.type("/compact");
      const request = await stage.model.next();
      await stage.expect("working", null);
      request.say("The totals are rounded.");
      await stage.sees("ompacted");
      await stage.expect("done");
      stage.expectContextBelow(90000);
    },
    async stopped(stage) {
      (await begin(stage)).call(held);
      await stage.expect("working, tool=bash");
      stage.kill("SIGTERM");
      await stage.sees("exit code");
      await stage.expect("", null);
    },
    async killed(stage) {
      await begin(stage);
      await stage.expect("working", null);
      stage.kill("SIGKILL");
      await stage.expect("error", null);
    },
  },
};
