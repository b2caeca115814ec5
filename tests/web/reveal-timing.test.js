import assert from "node:assert/strict";
import { test } from "node:test";
import { openingTimes } from "../../src/tiletable/show_and_tile/web/reveal/timing.js";

test("without a countdown, a reveal opens at leisure", () => {
  assert.deepEqual(openingTimes(3, null), { replayMs: 2200, turnMs: 900 });
  assert.deepEqual(openingTimes(3, 60), openingTimes(3, null));
});

test("the last card turns with a third of any countdown left to read it", () => {
  for (let cards = 0; cards <= 11; cards++) {
    for (const seconds of [0, 0.5, 3, 6, 9]) {
      const { replayMs, turnMs } = openingTimes(cards, seconds);
      assert.ok(replayMs + turnMs * Math.max(0, cards - 1) <= (seconds * 2000) / 3);
    }
  }
});
