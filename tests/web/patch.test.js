import assert from "node:assert/strict";
import { test } from "node:test";
import { patched, Replica, sharing } from "../../src/tiletable/web/shell/connection/replica.js";

test("a change sets, adds, nulls or removes, and leaves the old state alone", () => {
  const state = { mats: [{ tiles: [] }], said: { 1: "a", 2: "b" }, word: "cat" };
  const before = structuredClone(state);
  const changes = [[["mats", 0, "tiles", 0], 7], [["said", "1"]], [["word"], null], [["new"], 0]];
  const after = { mats: [{ tiles: [7] }], said: { 2: "b" }, word: null, new: 0 };
  assert.deepEqual(patched(state, changes), after);
  assert.deepEqual(state, before);
});

test("changes apply in order, and an empty path replaces the state", () => {
  const changes = [
    [[], { list: [1] }],
    [["list", 1], 2],
  ];
  assert.deepEqual(patched({ old: true }, changes), { list: [1, 2] });
});

test("what a patch leaves equal keeps its identity, even inside a replaced list", () => {
  const state = { mats: [{ tiles: [1] }], scores: [0] };
  const after = patched(state, [[["mats"], [{ tiles: [1] }, { tiles: [] }]]]);
  assert.equal(after.scores, state.scores);
  assert.equal(after.mats[0], state.mats[0]);
  assert.equal(after.mats.length, 2);
});

test("sharing tells apart values that only look alike", () => {
  for (const [old, fresh] of [
    [[], {}],
    [{ a: 1, b: 2 }, { a: 1 }],
    [{ a: null }, { b: null }],
    [[1, 2], [1]],
    [{}, null],
  ]) {
    assert.deepEqual(sharing(old, structuredClone(fresh)), fresh);
  }
});

function counting(mock, state) {
  const clock = { seconds: 0 };
  mock.method(performance, "now", () => 1000 * clock.seconds);
  const replica = new Replica({ version: 1, at: "a", paused: false, state });
  const patch = (...changes) => replica.take({ type: "patch", version: 2, changes });
  return { clock, replica, patch };
}

test("a countdown runs on through a patch without it, and stops at zero", ({ mock }) => {
  const { clock, replica, patch } = counting(mock, { seconds_left: 90, step: "build" });
  clock.seconds = 30;
  patch([["step"], "guess"]);
  assert.equal(replica.secondsLeft(), 60);
  clock.seconds = 100;
  assert.equal(replica.secondsLeft(), 0);
});

test("a patch restarts the countdown that it has, even with the same number", ({ mock }) => {
  const { clock, replica, patch } = counting(mock, { seconds_left: 30, awaited_seconds: 20 });
  const both = () => [replica.secondsLeft(), replica.secondsLeft("awaited_seconds")];
  clock.seconds = 10;
  patch([["seconds_left"], 30]);
  assert.deepEqual(both(), [30, 10]);
  clock.seconds = 15;
  patch([["awaited_seconds"], 20]);
  assert.deepEqual(both(), [25, 20]);
  clock.seconds = 16;
  patch([[], { seconds_left: 30, awaited_seconds: 20 }]);
  assert.deepEqual(both(), [30, 20]);
  patch([["seconds_left"], null], [["awaited_seconds"]]);
  assert.deepEqual(both(), [null, null]);
});

test("a whole view restarts every countdown, and a pause stops them", ({ mock }) => {
  const { clock, replica, patch } = counting(mock, { seconds_left: 90 });
  const send = (paused) =>
    replica.take({ type: "view", view: { ...structuredClone(replica.view), paused } });
  patch([["seconds_left"], 60]);
  const { state } = replica.view;
  send(true);
  clock.seconds = 500;
  assert.equal(replica.secondsLeft(), 60);
  send(false);
  clock.seconds = 510;
  assert.equal(replica.secondsLeft(), 50);
  assert.equal(replica.view.state, state);
});

test("presence changes the view only if someone came or went", () => {
  const seats = [{ connected: true }, { connected: false }, { bot: true, connected: true }];
  const replica = new Replica({ seats, state: {} });
  assert.equal(replica.take({ type: "presence", connected: [0] }), false);
  assert.equal(replica.take({ type: "presence", connected: [1] }), true);
  const connected = replica.view.seats.map((seat) => seat.connected);
  assert.deepEqual(connected, [false, true, true]);
});
