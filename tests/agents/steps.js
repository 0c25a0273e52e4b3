// Steps that go the same way in several clients.

/** @typedef {import("./stage.js").Stage} Stage */

/**
 * Follows a reply of "That is it." past OBJECTING_HOOKS, to the turn's real end.
 * @param {Stage} stage
 * @param {string} whileHeld the row while the hook runs
 */
export async function goOnAfterObjection(stage, whileHeld) {
  await stage.sees("That is it.");
  await stage.expect(whileHeld);
  stage.release();
  const request = await stage.model.next("Run the tests first");
  await stage.expect("working");
  request.say("All finished.");
  await stage.expect("done");
}

/** Allows the held command, lets the turn finish, and quits. @param {Stage} stage @param {string} tool */
export async function allowAndQuit(stage, tool) {
  await stage.press("Enter");
  await stage.expect(`working, tool=${tool}`);
  stage.release();
  (await stage.model.next()).say("All finished.");
  await stage.expect("done, ctx=30000");
  await stage.type("/quit");
  await stage.sees("exit code");
  await stage.expect("done");
}
