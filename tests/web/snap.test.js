import assert from "node:assert/strict";
import { test } from "node:test";
import { edgesOf, moved, turned } from "../../src/tiletable/tangram/web/editor/moves.js";
import { snapped } from "../../src/tiletable/tangram/web/editor/snap.js";
import { footprint, place } from "./tiles.js";

const square = place("square", 5, 5);
const [{ along, outward, length: side }] = edgesOf(square);

/** A square that is so far out from the first one's edge, and so far along it. */
function beside(out, aside = 0) {
  const shift = [0, 1].map((axis) => (side + out) * outward[axis] + aside * along[axis]);
  return moved([square], shift)[0];
}

const assertLands = (group, rest, ...expected) =>
  assert.deepEqual(footprint(...snapped(group, rest)), footprint(...expected));

test("a near miss lands corner on corner, from a gap or from an overlap", () => {
  for (const out of [0.2, -0.2]) {
    for (const aside of [0.2, -0.2]) assertLands([beside(out, aside)], [square], beside(0));
  }
});

test("away from the corners, only the gap closes", () => {
  assertLands([beside(0.2, side / 2)], [square], beside(0, side / 2));
});

test("a slight tilt is straightened, and a deliberate one is kept", () => {
  assertLands(turned([beside(0.1)], 6), [square], beside(0));
  assert.equal(snapped(turned([beside(0.1)], 15), [square])[0].turn, 15);
});

test("a tile stays where it is let go if nothing is in reach", () => {
  assertLands([beside(0.5)], [square], beside(0.5));
  assertLands([beside(0.1)], [], beside(0.1));
});

test("a group moves as one", () => {
  assertLands([beside(0.2, 0.1), beside(3.2, 0.1)], [square], beside(0), beside(3));
});

test("a tile slides into a notch and meets both walls", () => {
  const wall = beside(side / 2, 1.5 * side);
  assertLands([beside(0.15, side / 2 - 0.15)], [square, wall], beside(0, side / 2));
});
