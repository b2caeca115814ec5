import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { childController, onAbort } from "../../src/tiletable/web/shell/lifetime.js";

test("a part ends with its parent", () => {
  const parent = new AbortController();
  const child = childController(parent.signal);
  assert.equal(child.signal.aborted, false);
  parent.abort();
  assert.equal(child.signal.aborted, true);
});

test("a part that has ended leaves no listener on its parent", () => {
  const parent = new AbortController();
  childController(parent.signal).abort();
  assert.deepEqual(getEventListeners(parent.signal, "abort"), []);
});

test("what starts after its signal has aborted ends at once", () => {
  const ended = AbortSignal.abort();
  let cleanUps = 0;
  onAbort(ended, () => (cleanUps += 1));
  assert.equal(cleanUps, 1);
  assert.equal(childController(ended).signal.aborted, true);
});
