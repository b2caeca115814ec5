// The game's poster: an outline that is being filled.

import { createGlidingTiles, cycle, loadPictures } from "../../tangram/web/poster.js";

// An outline's first tiles are still loose, and its last ones are not on the mat yet.
const LOOSE = 1;
const MISSING = 2;

/**
 * A tile that is still on its way in: further from the middle of the mat, and askew.
 * @param {number[]} tile
 */
const loose = ([number, x, y, turn, flipped]) => [
  number,
  x + 0.5 * Math.sign(x - 5),
  y - 0.9,
  turn + 20,
  flipped,
];

/** @returns {Promise<import("../../web/shell/types.js").Poster>} */
export async function loadPoster() {
  const outlines = await loadPictures("challenge/web/home-poster");
  return (signal) => {
    const [shadow, laid] = [createGlidingTiles(), createGlidingTiles()];
    /** @param {typeof outlines[0]} outline */
    function show(outline) {
      const tiles = outline.tiles
        .slice(0, -MISSING)
        .map((tile, n) => (n < LOOSE ? loose(tile) : tile));
      shadow.show(outline);
      laid.show({ ...outline, tiles: tiles.reverse() });
    }
    cycle(outlines, show, signal);
    return [shadow.node, laid.node];
  };
}
