import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { warningOf } from "../../src/tiletable/shiho/web/advice.js";
import { rulesInForce } from "../../src/tiletable/shiho/web/setup.js";
import { loadText } from "../../src/tiletable/web/shell/text.js";

await loadText("shiho");

test("a board is too small where the 1s of three or more would fill it", () => {
  const crowded = (count) =>
    [3, 4, 5].filter((size) => /1s alone would fill it/.test(warningOf({ size }, count)));
  assert.deepEqual([2, 3, 4, 5, 6, 7].map(crowded), [[], [3], [3], [3], [3, 4], [3, 4]]);
});

test("the rules in force have the move clock and what it does, unless a clock overrides it", () => {
  const rules = (options) => rulesInForce({ size: 5, move_seconds: 30, ...options });
  assert.match(rules({ stand_ins: true }), /30\ss a move, then a random one$/);
  assert.match(rules({ stand_ins: false }), /30\ss a move, or you lose$/);
  assert.match(rules({ clock: { days: 3 } }), /no diagonals\s· 3 days a move$/);
  assert.match(rules({ move_seconds: null }), /no diagonals$/);
});
