import assert from "node:assert/strict";
import { test } from "node:test";
import * as moves from "../../src/tiletable/tangram/web/editor/moves.js";
import { corners } from "../../src/tiletable/tangram/web/tiles.js";
import { footprint, place, rounded, SHAPES } from "./tiles.js";

const centres = (group) => group.map(({ x, y }) => rounded([[x, y]])[0]);

test("a group turns clockwise about its middle", () => {
  const turned = moves.turned([place("square", 4, 5), place("small", 6, 5, 15)], 90);
  assert.deepEqual(centres(turned), ["5000,4000", "5000,6000"]);
  assert.deepEqual([turned[0].turn, turned[1].turn], [90, 105]);
});

test("a free turn clicks in at 45° from further away than at 15°", () => {
  assert.deepEqual([38, 52, 26, 22.4, -41].map(moves.detent), [45, 45, 30, 22, -45]);
});

for (const shape of SHAPES) {
  test(`a flip changes the colour of a ${shape} tile, and only a rhombus's outline`, () => {
    const tile = place(shape, 4, 6, 30);
    const [other] = moves.flipped([tile]);
    assert.equal(other.flipped, true);
    const compare = shape === "rhombus" ? assert.notDeepEqual : assert.deepEqual;
    compare(footprint(other), footprint(tile));
    assert.deepEqual(moves.flipped([other]), [tile]);
  });

  test(`a mirror image of a ${shape} tile is exact, and only a rhombus changes colour`, () => {
    const group = [place(shape, 3, 6, 30), place("small", 7, 2, 0, true)];
    const image = moves.mirrored(group);
    const expected = group.flatMap(corners).map(([x, y]) => [10 - x, y]);
    assert.deepEqual(footprint(...image), rounded(expected));
    assert.equal(image[0].flipped, shape === "rhombus");
  });
}

test("a group just past the edge is pushed back as one, and one further out is off the mat", () => {
  const group = [place("small", -1, 10.5), place("square", 1, 9.5)];
  assert.ok(moves.isOverMat(group));
  assert.deepEqual(centres(moves.keptOnMat(group)), ["0,10000", "2000,9000"]);
  assert.ok(!moves.isOverMat([place("small", -0.6, 5)]));
});

test("a stored placement is on the mat, with short numbers and a turn below 360", () => {
  assert.deepEqual(moves.tidy(place("small", 1 / 3, 11, -450)), place("small", 0.3333, 10, 270));
  assert.equal(moves.tidy(place("small", 0, 0, 359.99)).turn, 0);
});

test("a point hits tiles from the top down, or else the nearest within reach", () => {
  const [below, above] = [place("small", 5, 5), place("large", 5, 5, 0, true)];
  assert.deepEqual(moves.tilesAt([below, above], [5, 5]), [above, below]);
  assert.deepEqual(moves.covered([below, above]), [below]);
  const square = place("square", 5, 5);
  const [x, y] = corners(square)[0];
  const outside = [5 + 1.1 * (x - 5), 5 + 1.1 * (y - 5)];
  assert.deepEqual(moves.tilesAt([square], outside), []);
  assert.deepEqual(moves.tilesAt([square], outside, 0.3), [square]);
});

test("a free spot is the middle of an empty mat, and clear of other tiles", () => {
  assert.deepEqual(moves.freeSpot([]), [5, 5]);
  const tiles = [place("large", 5, 5)];
  assert.deepEqual(moves.tilesAt(tiles, moves.freeSpot(tiles), 1), []);
});
