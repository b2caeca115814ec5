import assert from "node:assert/strict";
import { test } from "node:test";
import { publicStandings } from "../../src/tiletable/challenge/web/discretion.js";

/**
 * How many rows are public.
 * @param {number[]} scores best first
 * @param {boolean} isTaught
 */
function shown(scores, isTaught) {
  const players = scores.map(() => ({ role: /** @type {const} */ ("player") }));
  const rows = scores.map((score) => ({ score, place: scores.indexOf(score) + 1 }));
  return publicStandings(isTaught ? [{ role: "presenter" }, ...players] : players, rows).length;
}

const falling = (/** @type {number} */ length) => Array.from({ length }, (_, n) => length - n - 1);

test("friends see everyone's place", () => {
  assert.equal(shown(falling(12), false), 12);
  assert.equal(shown(falling(3), true), 3);
});

test("a class sees the best of its upper half", () => {
  assert.equal(shown(falling(29), true), 10);
  assert.equal(shown(falling(13), false), 6);
  assert.equal(shown(falling(5), true), 3);
});

test("a class sees all who share a place, but nobody without points", () => {
  assert.equal(shown([9, 8, 7, 7, 1, 0], true), 4);
  assert.equal(shown([9, 0, 0, 0, 0, 0], true), 1);
});
