// What keeps a teacher's tiles from being an outline. No DOM.

import { edgesOf, moved, tidy } from "../../../tangram/web/editor/moves.js";
import { SLACK } from "../../../tangram/web/editor/outline.js";
import { depth } from "../../../tangram/web/editor/snap.js";
import { corners, MAT_SIZE, squareAround } from "../../../tangram/web/tiles.js";

/** @import { Placement } from "../../../tangram/web/tiles.js" */

/**
 * Stricter than the server, since pupils' tiles snap to where they fit exactly.
 * @param {Placement[]} tiles
 */
export const overlapping = (tiles) =>
  tiles.filter((one) =>
    tiles.some((other) => other !== one && depth(edgesOf(one), edgesOf(other), [0, 0]) > SLACK),
  );

/** @param {Placement[]} tiles */
const extent = (tiles) => squareAround(tiles.flatMap(corners), 0);

/**
 * @param {Placement[]} tiles
 * @returns {"empty" | "overlap" | "too_large" | null}
 */
export function faultOf(tiles) {
  if (!tiles.length) return "empty";
  if (overlapping(tiles).length) return "overlap";
  return extent(tiles).size > MAT_SIZE + SLACK ? "too_large" : null;
}

/**
 * In the middle of the mat, so that no corner is over its edge.
 * @param {Placement[]} tiles
 */
export function centred(tiles) {
  const { x, y, size } = extent(tiles);
  const margin = (MAT_SIZE - size) / 2;
  // Whole thousandths, so that rounding moves no tile against its neighbours.
  const [dx, dy] = [x, y].map((start) => Math.round((margin - start) * 1000) / 1000);
  return moved(tiles, [dx, dy]).map(tidy);
}
