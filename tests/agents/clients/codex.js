import { MODEL_URL } from "../model.js";
import { HELD_COMMAND, HOME, OBJECTING_HOOKS, PROJECT } from "../stage.js";
import { goOnAfterObjection } from "../steps.js";

/** @typedef {import("../stage.js").Stage} Stage */

/** @param {string} code */
const script = (code) => ({ name: "exec", input: code });
const escalated = script(`text(await tools.exec_command({ cmd: "${HELD_COMMAND}", yield_time_ms: 30000,
  sandbox_permissions: "require_escalated", justification: "Count the stock" }))`);

/** @param {Stage} stage */
function writeConfig(stage, more = "") {
  stage.write(`${HOME}/.codex/config.toml`, `model = "gpt-6-sol"
model_provider = "mock"
approval_policy = "on-request"
sandbox_mode = "read-only"
check_for_update_on_startup = false
${more}
[model_providers.mock]
name = "mock"
base_url = "${MODEL_URL}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
[projects."${PROJECT}"]
trust_level = "trusted"
`);
}

/** @param {Stage} stage */
async function open(stage, hooked = true) {
  if (hooked) stage.hook();
  stage.start("codex");
  if (hooked) {
    await stage.sees("Hooks need review");
    await stage.press("2", "Enter");
  }
  await stage.sees("~/shop");
}

/** Starts the client and gives the model's first request. @param {Stage} stage */
async function begin(stage, hooked = true) {
  await open(stage, hooked);
  await stage.type("Round the totals");
  return stage.model.next();
}

/** @param {Stage} stage @param {string} [has] */
async function finish(stage, has, text = "All finished.") {
  (await stage.model.next(has)).say(text);
  await stage.sees(text);
}

/** @type {import("../stage.js").Client} */
export default {
  variables: { CODEX_HOME: `${HOME}/.codex`, MOCK_KEY: "made-up" },
  files: [".codex/sessions", ".codex/session_index.jsonl"],
  prepare: writeConfig,
  aside: ({ body }) => (JSON.parse(body).text?.format?.schema?.properties?.title ? '{"title":"Round the totals"}' : undefined),
  situations: {
    async unhooked(stage) {
      const request = await begin(stage, false);
      await stage.expect("working, title=Round the totals");
      request.say("All finished.");
      await stage.expect("done, ctx=30000, budget=258400");
    },
    async approval(stage) {
      (await begin(stage)).call(escalated);
      await stage.sees("Would you like to run");
      await stage.expect("attention, asks=Count the stock", null);
      await stage.press("y");
      await stage.expect("working");
      stage.release();
      await finish(stage);
      await stage.expect("done");
    },
    async refusal(stage) {
      (await begin(stage)).call(script('await tools.apply_patch("*** Begin Patch\\n*** Add File: new.txt\\n+hello\\n*** End Patch\\n")'));
      await stage.sees("Would you like to make");
      await stage.expect("attention, asks=Add File: new.txt", null);
      await stage.press("Escape");
      await stage.expect("");
    },
    async "automatic-review"(stage) {
      writeConfig(stage, 'approvals_reviewer = "auto_review"');
      (await begin(stage)).call(escalated);
      const review = await stage.model.next();
      await stage.expect("working, subs=");
      review.say('{"outcome":"deny","risk_level":"high","user_authorization":"low","rationale":"Not asked for."}');
      const request = await stage.model.next();
      await stage.expect("working, fails=1");
      request.say("All finished.");
      await stage.expect("done");
    },
    async question(stage) {
      const questions = [{ title: "Up or down?", options: ["Up", "Down"] }];
      (await begin(stage)).call({ name: "request_user_input_async", input: { questions } });
      (await stage.model.next()).call({ name: "sleep", namespace: "clock", input: { duration_ms: 600000 } });
      await stage.expect("attention, asks=Up or down?, tool=sleep");
      await stage.type("Down");
      await stage.expect("working");
      await finish(stage);
      await stage.expect("done");
    },
    async "question-left"(stage) {
      const questions = [{ title: "Up or down?", options: ["Up", "Down"] }];
      (await begin(stage)).call({ name: "request_user_input_async", input: { questions } });
      const request = await stage.model.next();
      await stage.expect("attention");
      request.say("All finished.");
      await stage.expect("done");
    },
    async plan(stage) {
      await open(stage);
      await stage.press("BTab");
      await stage.type("Round the totals");
      (await stage.model.next()).say("<proposed_plan>\n# Round half up\n- in one place\n</proposed_plan>");
      await stage.sees("Implement this plan");
      await stage.expect("attention, asks=approve the plan: Round half up");
      await stage.press("Enter");
      const request = await stage.model.next();
      await stage.expect("working");
      request.say("All finished.");
      await stage.expect("done");
    },
    async "plan-in-new-thread"(stage) {
      await open(stage);
      await stage.press("BTab");
      await stage.type("Round the totals");
      (await stage.model.next()).say("<proposed_plan>\n# Round half up\n- in one place\n</proposed_plan>");
      await stage.sees("Implement this plan");
      await stage.expect("attention");
      await stage.press("Down", "Enter");
      const request = await stage.model.next();
      await stage.expect("working");
      request.say("All finished.");
      await stage.expect("done");
    },
    async subagent(stage) {
      const input = { message: "child-job", task_name: "audit_shelves", fork_turns: "none" };
      (await begin(stage)).call({ name: "spawn_agent", namespace: "collaboration", input });
      const childRequest = await stage.model.next("", "Round the totals");
      await finish(stage, "Round the totals", "It is under way.");
      await stage.expect("working, subs=1");
      childRequest.call(escalated);
      await stage.expect("attention, title=audit_shelves; working", "working, subs=1");
    },
    async "failed-subagent"(stage) {
      const input = { message: "child-job", task_name: "audit_shelves", fork_turns: "all" };
      (await begin(stage)).call({ name: "spawn_agent", namespace: "collaboration", input });
      (await stage.model.next("NEW_TASK\\nTask name: /root/audit")).fail(400, "invalid_request_error");
      await stage.expect("error, title=audit_shelves; working");
      await finish(stage);
      await stage.expect("done");
    },
    async review(stage) {
      await open(stage);
      await stage.type("/review the totals");
      const request = await stage.model.next();
      await stage.expect("working");
      request.say('{"findings":[],"overall_correctness":"patch is correct","overall_explanation":"All finished.","overall_confidence_score":1}');
      await stage.sees("All finished.");
      await stage.expect("done");
    },
    async compaction(stage) {
      (await begin(stage)).say("All finished.", [], 90000);
      await stage.expect("done, ctx=90000");
      await stage.type("/compact");
      const request = await stage.model.next();
      await stage.expect("working");
      request.say("The totals are rounded.", [], 90000);
      await stage.expect("done, title=Round the totals");
      stage.expectContextBelow(90000);
    },
    async "stop-hook"(stage) {
      stage.write(`${HOME}/.codex/hooks.json`, { hooks: { Stop: OBJECTING_HOOKS } });
      (await begin(stage)).say("That is it.");
      await goOnAfterObjection(stage, "working");
    },
    async quota(stage) {
      (await begin(stage)).fail(429, "usage_limit_reached");
      await stage.expect("error");
    },
    async archived(stage) {
      (await begin(stage)).say("All finished.");
      await stage.expect("done");
      await stage.type("/archive");
      await stage.press("Down", "Enter");
      await stage.expect("");
    },
    async escape(stage) {
      await begin(stage);
      await stage.expect("working");
      await stage.press("Escape");
      await stage.expect("");
    },
    async killed(stage) {
      await begin(stage);
      await stage.expect("working");
      stage.kill("SIGKILL");
      await stage.expect("error");
    },
    async stopped(stage) {
      stage.start("codex exec 'Round the totals'");
      await stage.model.next();
      await stage.expect("working");
      await stage.press("C-c");
      await stage.sees("exit code");
      await stage.expect("");
    },
  },
};
