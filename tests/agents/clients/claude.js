import { MODEL_URL } from "../model.js";
import { HELD_COMMAND, HOME, OBJECTING_HOOKS, PROJECT } from "../stage.js";
import { goOnAfterObjection } from "../steps.js";
import { openWindow, windowShows } from "../window.js";

/** @typedef {import("../stage.js").Stage} Stage */

const KEY = "sk-ant-made-up-0123456789abcdefghij";
const held = { name: "Bash", input: { command: HELD_COMMAND, description: "Count the stock" } };
const child = { name: "Agent", input: { description: "Audit the shelves", prompt: "child-job", subagent_type: "general-purpose" } };

/** @param {Stage} stage @param {object} more */
function writeSettings(stage, more = {}) {
  stage.write(`${HOME}/.claude/settings.json`, { permissions: { defaultMode: "default" }, ...more });
}

/** Starts the client and gives the model's first request. @param {Stage} stage */
async function begin(stage, { prompt = "Round the totals", options = "", hooked = true } = {}) {
  if (hooked) stage.hook();
  stage.start(`claude ${options}`);
  await stage.sees("❯");
  await stage.type(prompt);
  return stage.model.next();
}

/** @param {Stage} stage @param {string} [has] */
async function finish(stage, has, text = "All finished.") {
  (await stage.model.next(has)).say(text);
  await stage.sees(text);
}

/** Ends a turn that left a sub-agent at work, and gives that one's request. @param {Stage} stage */
async function delegate(stage) {
  (await begin(stage)).call(child);
  const childRequest = await stage.model.next("child-job", "Round the totals");
  await finish(stage, "Round the totals", "It is under way.");
  await stage.expect("working, subs=1");
  return childRequest;
}

/** @type {import("../stage.js").Client} */
export default {
  variables: {
    ANTHROPIC_BASE_URL: MODEL_URL, ANTHROPIC_API_KEY: KEY, CLAUDE_CONFIG_DIR: `${HOME}/.claude`,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", DISABLE_AUTOUPDATER: "1",
  },
  files: [".claude/projects", ".claude/sessions"],
  prepare(stage) {
    writeSettings(stage);
    stage.write(`${HOME}/.claude/.claude.json`, {
      hasCompletedOnboarding: true, hasSeenAutoDefaultNudge: true, hasResetAutoModeOptInForDefaultOffer: true,
      customApiKeyResponses: { approved: [KEY.slice(-20)] },
      projects: { [PROJECT]: { hasTrustDialogAccepted: true } },
    });
  },
  aside: ({ body }) => (JSON.parse(body).tools?.length ? undefined : "{}"),
  situations: {
    async unhooked(stage) {
      const request = await begin(stage, { hooked: false });
      await stage.expect("working, title=Round the totals");
      request.say("All finished.");
      await stage.expect("done, ctx=30000");
    },
    async approval(stage) {
      (await begin(stage)).call(held);
      await stage.sees("Do you want to proceed");
      await stage.expect("attention, asks=Count the stock, budget=1000000", "attention");
      await stage.press("Enter");
      await stage.expect("working, tool=Bash");
      stage.release();
      await finish(stage);
      await stage.expect("done, ctx=30000");
      await stage.type("/exit");
      await stage.sees("exit code");
      await stage.expect("done");
    },
    async window(stage) {
      await openWindow();
      const request = await begin(stage);
      await stage.expect("working");
      await windowShows("working");
      request.call(held);
      await stage.expect("attention");
      await windowShows("attention");
      stage.release();
      await stage.press("Enter");
      await finish(stage);
      await stage.expect("done");
      await windowShows("done");
    },
    async refusal(stage) {
      (await begin(stage)).call(held);
      await stage.sees("Do you want to proceed");
      await stage.expect("attention");
      await stage.press("Escape");
      await stage.expect("");
    },
    async question(stage) {
      const options = [{ label: "Up", description: "Up" }, { label: "Down", description: "Down" }];
      const questions = [{ question: "Up or down?", header: "Way", multiSelect: false, options }];
      (await begin(stage)).call({ name: "AskUserQuestion", input: { questions } });
      await stage.sees("Up or down?");
      await stage.expect("attention, asks=Up or down?");
      await stage.press("Enter");
      await finish(stage);
      await stage.expect("done");
    },
    async plan(stage) {
      const request = await begin(stage, { options: "--permission-mode plan" });
      const path = request.body.match(/\/home\/dev\/\.claude\/plans\/[\w-]+\.md/)?.[0];
      request.call({ name: "Write", input: { file_path: path, content: "# Round half up\n" } });
      (await stage.model.next()).call({ name: "ExitPlanMode", input: {} });
      await stage.sees("to proceed?");
      await stage.expect("attention, asks=approve the plan: Round half up");
      await stage.press("Down", "Enter");
      const next = await stage.model.next();
      await stage.expect("working");
      next.say("All finished.");
      await stage.expect("done");
    },
    async subagent(stage) {
      (await delegate(stage)).call(held);
      await stage.sees("Do you want to proceed");
      await stage.expect("attention, title=Audit the shelves, asks=Count the stock; working", "attention");
      await stage.press("Enter");
      await stage.expect("working, subs=1");
      stage.release();
      (await stage.model.next("child-job", "Round the totals")).say("The shelves are right.");
      const woken = await stage.model.next("Round the totals");
      await stage.expect("working, subs=, title=Round the totals");
      woken.say("All finished.");
      await stage.expect("done");
    },
    async "escape-beside-subagent"(stage) {
      const childRequest = await delegate(stage);
      await stage.type("And the taxes");
      await stage.model.next("And the taxes");
      await stage.press("Escape");
      await stage.expect("working, subs=1");
      childRequest.say("The shelves are right.");
      await finish(stage);
      await stage.expect("done");
    },
    async "failed-subagent"(stage) {
      stage.model.refuse(await delegate(stage), "child-job", "Round the totals");
      const woken = await stage.model.next("Round the totals");
      await stage.expect("working, subs=");
      woken.say("All finished.");
      await stage.expect("done");
    },
    async workflow(stage) {
      const script = 'export const meta = { name: "audit", description: "Audit the shelves" };\nreturn await agent("child-job");';
      (await begin(stage, { options: "--allowedTools Workflow" })).call({ name: "Workflow", input: { script } });
      await finish(stage, "tool_result", "It is under way.");
      const childRequest = await stage.model.next("child-job");
      await stage.expect("working, subs=1");
      childRequest.say("The shelves are right.");
      await finish(stage);
      await stage.expect("done");
    },
    async "background-shell"(stage) {
      (await begin(stage, { options: "--allowedTools Bash" })).call({ ...held, input: { ...held.input, run_in_background: true } });
      await finish(stage);
      await stage.expect("done");
    },
    async "slash-command"(stage) {
      stage.write(`${HOME}/.claude/commands/triage.md`, "Sort the ticket $ARGUMENTS.");
      const request = await begin(stage, { prompt: "/triage SHOP-12" });
      await stage.expect("working, title=/triage SHOP-12");
      request.say("All finished.");
      await stage.expect("done");
      await stage.type("/status");
      await stage.sees("Version");
      await stage.expect("done");
      await stage.press("Escape");
      await stage.expect("done");
    },
    async compaction(stage) {
      (await begin(stage)).say("All finished.", [], 90000);
      await stage.expect("done, ctx=90000");
      await stage.type("/compact");
      const request = await stage.model.next();
      await stage.expect("working");
      request.say("<summary>The totals are rounded.</summary>");
      await stage.sees("Compacted");
      await stage.expect("done, title=Round the totals");
      stage.expectContextBelow(90000);
    },
    async "stop-hook"(stage) {
      writeSettings(stage, { hooks: { Stop: OBJECTING_HOOKS } });
      (await begin(stage)).say("That is it.");
      await goOnAfterObjection(stage, "working");
    },
    async retry(stage) {
      (await begin(stage)).fail(429, "rate_limit_error", { "retry-after": "3" });
      await stage.expect("working");
      stage.model.refuse(await stage.model.next());
      await stage.expect("error");
      await stage.type("/exit");
      await stage.sees("exit code");
      await stage.expect("error");
    },
    async "max-turns"(stage) {
      stage.hook();
      stage.start("claude -p --max-turns 1 'Round the totals'");
      (await stage.model.next()).call({ name: "Bash", input: { command: "ls" } });
      await stage.sees("exit code 1");
      await stage.expect("error");
    },
    async stopped(stage) {
      stage.hook();
      stage.start("claude -p 'Round the totals' --allowedTools Bash");
      (await stage.model.next()).call(held);
      await stage.expect("working, tool=Bash");
      stage.kill("SIGTERM");
      await stage.sees("exit code");
      await stage.expect("");
    },
    async quit(stage) {
      await begin(stage);
      await stage.expect("working");
      stage.kill("SIGHUP");
      await stage.sees("exit code");
      await stage.expect("");
    },
    async killed(stage) {
      await begin(stage);
      await stage.expect("working");
      stage.kill("SIGKILL");
      await stage.expect("error");
    },
  },
};
