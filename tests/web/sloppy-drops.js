// Lays puzzles with a careless finger on a 360 px phone.
// `node sloppy-drops.js TRIES < puzzles.json` prints the mats that come of it, as JSON.

import { readFileSync } from "node:fs";
import { Mat } from "../../src/tiletable/tangram/web/editor/mat.js";
import { distance, isRhombus } from "../../src/tiletable/tangram/web/editor/moves.js";
import { coincide } from "../../src/tiletable/tangram/web/editor/outline.js";
import { corners, rotated, tileSet } from "../../src/tiletable/tangram/web/tiles.js";
import "./tiles.js";

const MAT_PIXELS = 352;

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** Each tile in turn has a corner on the outline or on a tile before it, if there is such a tile. */
function inOrder({ rings, solution }, anywhere) {
  const left = [...solution];
  const points = rings.flat();
  const isHeld = (tile) => corners(tile).some((a) => points.some((b) => distance(a, b) < 0.01));
  return solution.map(() => {
    const choices = anywhere || !left.some(isHeld) ? left : left.filter(isHeld);
    const next = choices[Math.floor(random() * choices.length)];
    left.splice(left.indexOf(next), 1);
    points.push(...corners(next));
    return next;
  });
}

/** Drops a tile 8 to 12 px from its place, and taps it until it is the right way round. */
function lay(mat, goal) {
  const miss = ((8 + 4 * random()) * mat.view.size) / MAT_PIXELS;
  const [dx, dy] = rotated([miss, 0], 360 * random());
  const [fresh] = mat.fromTray(tileSet.tiles[goal.tile]);
  mat.hold({ tiles: [{ ...fresh, x: goal.x + dx, y: goal.y + dy }], carried: true, free: false });
  mat.putDown();
  if (isRhombus(goal) && goal.flipped) mat.flip();
  const isRight = () => coincide({ ...mat.selected[0], x: goal.x, y: goal.y }, goal);
  for (let taps = 0; taps < 24 && !isRight(); taps++) mat.turn(taps < 8 ? 45 : 15);
}

function attempt(puzzle, anywhere) {
  const mat = new Mat(() => {}, puzzle.pieces);
  mat.setOutline(puzzle);
  for (const goal of inOrder(puzzle, anywhere)) lay(mat, goal);
  return mat.tiles;
}

const tries = Array.from({ length: Number(process.argv[2]) });
const mats = JSON.parse(readFileSync(0, "utf8")).map((puzzle) => ({
  from_the_corners: tries.map(() => attempt(puzzle, false)),
  in_any_order: tries.map(() => attempt(puzzle, true)),
}));
console.log(JSON.stringify(mats));
