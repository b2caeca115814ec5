import assert from "node:assert/strict";
import { test } from "node:test";
import { whoIsUp } from "../../src/tiletable/show_and_tile/web/sharing/turns.js";

const EMPTY = { builders: [0, 1, 2, 3], queued: [], built: [], done: [], cardboard: [] };
const up = (state) => whoIsUp({ ...EMPTY, ...state }, [1, 2]);

test("a builder on the screen keeps the device from their cards to Done", () => {
  assert.equal(up({ step: "choose", queued: [2] }), 1);
  assert.equal(up({ step: "choose", queued: [2], done: [1] }), 1);
  assert.equal(up({ step: "build", queued: [2] }), 1);
  assert.equal(up({ step: "build", queued: [2], done: [1] }), undefined);
  assert.equal(up({ step: "choose", built: [0, 1, 3], done: [0, 1, 3] }), 2);
});

test("builders with real tiles hand it on once they have a word", () => {
  const cardboard = [1, 2];
  assert.equal(up({ step: "choose", cardboard, done: [1] }), 2);
  assert.equal(up({ step: "choose", cardboard, done: [1, 2] }), undefined);
  assert.equal(up({ step: "build", cardboard }), undefined);
});

test("nobody is asked for a favourite who has none to name", () => {
  const gallery = [{ artist: 1 }, { artist: 3, hidden: true }];
  assert.equal(up({ step: "favourite", gallery }), 2);
});
