import assert from "node:assert/strict";
import { test } from "node:test";
import { Mat } from "../../src/tiletable/tangram/web/editor/mat.js";
import { moved, turned, WHOLE_MAT } from "../../src/tiletable/tangram/web/editor/moves.js";
import { isAllLaid, misfits, openHints } from "../../src/tiletable/tangram/web/editor/outline.js";
import { corners } from "../../src/tiletable/tangram/web/tiles.js";
import { footprint, place } from "./tiles.js";

const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
const square = (x, y, tile = 10) => ({ ...place("square", x, y), tile });

function matWith(rings, hints) {
  const mat = new Mat(() => {});
  mat.setOutline({ rings, hints });
  return mat;
}

function drop(mat, tile, free = false) {
  mat.hold({ tiles: [tile], carried: true, free });
  mat.putDown();
  return footprint(...mat.selected);
}

test("the tray has only the given pieces", () => {
  const mat = new Mat(() => {}, [6, 7]);
  for (const shape of ["large", "small", "small", "small"]) mat.add(shape);
  assert.deepEqual(
    mat.tiles.map(({ tile }) => tile),
    [6, 7],
  );
});

test("a tile lands in a corner, whichever way the ring runs", () => {
  for (const ring of [box(3, 3, 7, 7), box(3, 3, 7, 7).reverse()]) {
    assert.deepEqual(drop(matWith([ring]), square(3.3, 3.8)), footprint(square(3.5, 3.5)));
  }
});

test("away from corners a tile only meets the edge, and far from that it stays", () => {
  const mat = matWith([box(3, 3, 7, 7)]);
  assert.deepEqual(drop(mat, square(5, 3.3)), footprint(square(5, 3.5)));
  assert.deepEqual(drop(mat, square(5, 5.1)), footprint(square(5, 5.1)));
});

test("a hole is outside", () => {
  const { outline } = matWith([box(3, 3, 6, 6), box(4, 4, 5, 5)]);
  assert.equal(outline.area, 8);
  const [inHole, beside] = [square(4.5, 4.5), square(3.5, 4.5, 11)];
  assert.deepEqual(misfits(outline, [inHole, beside]), [inHole]);
});

test("a hint draws its tile, and is then no longer shown", () => {
  const mat = matWith([box(2, 2, 8, 8)], [square(5, 5, 11)]);
  assert.equal(openHints(mat.outline, mat.tiles).length, 1);
  assert.deepEqual(drop(mat, square(5.3, 4.7)), footprint(square(5, 5)));
  assert.deepEqual(openHints(mat.outline, mat.tiles), []);
});

test("a tile that had no hold slips into place beside the next", () => {
  const mat = matWith([box(3, 3, 7, 7)]);
  drop(mat, square(4.4, 4.3));
  drop(mat, square(3.6, 3.4, 11));
  assert.deepEqual(footprint(...mat.tiles), footprint(square(4.5, 4.5), square(3.5, 3.5)));
});

test("tiles come and turn at the angles of a tilted outline", () => {
  const mat = matWith([corners(turned([place("large", 5, 5)], 15)[0])]);
  mat.add("small");
  const turns = [0, 45, 15, -15].map((degrees) => {
    if (degrees) mat.turn(degrees);
    return mat.selected[0].turn;
  });
  assert.deepEqual(turns, [15, 60, 105, 60]);
});

test("a tile that is laid freely stays, and is a misfit with the one that it covers", () => {
  const mat = matWith([box(4, 4, 6, 5)]);
  drop(mat, square(4.5, 4.5));
  assert.equal(isAllLaid(mat.outline, [...mat.tiles, square(7, 7, 11)]), false);
  assert.deepEqual(drop(mat, square(5.3, 4.5, 11), true), footprint(square(5.3, 4.5)));
  assert.ok(isAllLaid(mat.outline, mat.tiles));
  assert.equal(misfits(mat.outline, mat.tiles).length, 2);
});

test("the mat zooms in, but never hides a tile, and a drop beyond what it shows removes one", () => {
  const mat = matWith([box(0, 4, 2, 6)]);
  assert.deepEqual(mat.view, { x: 0, y: 2.75, size: 4.5 });
  drop(mat, square(1, 5));
  drop(mat, moved(mat.tiles, [6, 0])[0]);
  assert.deepEqual(mat.tiles, []);
  mat.adopt([square(9, 9)]);
  assert.equal(mat.view, WHOLE_MAT);
});
