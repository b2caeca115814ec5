import assert from "node:assert/strict";
import { test } from "node:test";
import { createOutbox } from "../../src/tiletable/web/shell/connection/outbox.js";

function connect() {
  const line = { up: true, sent: [], changes: 0 };
  const transmit = (action) => line.up && Boolean(line.sent.push(action));
  const outbox = createOutbox(transmit, () => line.changes++);
  return { outbox, line, types: () => line.sent.map(({ type }) => type) };
}

test("one action travels at a time, in order, each under its own id", async () => {
  const { outbox, line, types } = connect();
  const first = outbox.add({ type: "a" });
  outbox.add({ type: "b" });
  assert.deepEqual(types(), ["a"]);
  outbox.answer(line.sent[0].id);
  await first;
  assert.deepEqual(types(), ["a", "b"]);
  assert.notEqual(line.sent[0].id, line.sent[1].id);
  assert.deepEqual(outbox.actions(), [line.sent[1]]);
  assert.equal(line.changes, 3);
});

test("an action waits for the line, and is resent under the same id", () => {
  const { outbox, line, types } = connect();
  line.up = false;
  outbox.add({ type: "a" });
  assert.deepEqual(types(), []);
  line.up = true;
  outbox.resend();
  outbox.resend();
  assert.deepEqual(types(), ["a", "a"]);
  assert.equal(line.sent[0].id, line.sent[1].id);
});

test("a second answer to one action does not settle the next", () => {
  const { outbox, line } = connect();
  outbox.add({ type: "a" });
  outbox.add({ type: "b" });
  outbox.answer(line.sent[0].id);
  outbox.answer(line.sent[0].id);
  assert.deepEqual(outbox.actions(), [line.sent[1]]);
});

test("a refusal rejects its action and lets the next one go", async () => {
  const { outbox, line, types } = connect();
  const refused = outbox.add({ type: "a" });
  outbox.add({ type: "b" });
  outbox.answer(line.sent[0].id, { code: "stale" });
  await assert.rejects(refused, { code: "stale" });
  assert.deepEqual(types(), ["a", "b"]);
});

test("a transient refusal is retried later, unless it was answered meanwhile", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { outbox, line, types } = connect();
  outbox.add({ type: "a" });
  outbox.add({ type: "b" });
  const { id } = line.sent[0];
  outbox.answer(id, { transient: true });
  assert.deepEqual(types(), ["a"]);
  mock.timers.runAll();
  assert.deepEqual(types(), ["a", "a"]);
  outbox.answer(id, { transient: true });
  outbox.answer(id);
  mock.timers.runAll();
  assert.deepEqual(types(), ["a", "a", "b"]);
});

test("abandoning rejects all that wait", async () => {
  const { outbox } = connect();
  const waiting = [outbox.add({ type: "a" }), outbox.add({ type: "b" })];
  outbox.abandon({ code: "no_table" });
  await Promise.all(waiting.map((answer) => assert.rejects(answer, { code: "no_table" })));
  assert.deepEqual(outbox.actions(), []);
});
