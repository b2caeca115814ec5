// A round's task: its outline on a mat, the tiles that it allows, and who has solved it.

import { looseTile } from "../../tangram/web/show/backdrop.js";
import { ringsPath } from "../../tangram/web/silhouette.js";
import { createMat } from "../../tangram/web/stage/mat.js";
import { squareAround } from "../../tangram/web/tiles.js";
import { h, svg } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";

/** @import { Point } from "../../tangram/web/tiles.js" */
/** @import { View } from "./types.js" */

/** Of the outline's size, on each side. */
const MARGIN = 0.09;

/** @param {View["state"]} state */
export const roundLine = ({ round, rounds, outline }) =>
  [t("tangram/stage.round", { round, rounds }), outline?.grade && t(`challenge.${outline.grade}`)]
    .filter(Boolean)
    .join(" · ");

/** @param {View["state"]} state */
export const titleOf = ({ outline, word }) => outline?.name ?? word ?? "";

/** @param {View} view */
export const ownSolve = ({ state, you }) => state.solved.find(({ seat }) => seat === you);

/** "1:05". @param {number} seconds */
export const clockTime = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * A mat seen from close to its outline. Show tiles with `picture.show`.
 * @param {Point[][]} rings
 * @param {string} [label]
 */
export function createOutlineMat(rings, label) {
  const mat = createMat(label);
  const points = rings.flat();
  const { x, y, size } = squareAround(points, MARGIN * squareAround(points, 0).size);
  mat.node.classList.add("outline-mat");
  mat.picture.node.setAttribute("viewBox", `${x} ${y} ${size} ${size}`);
  mat.picture.node.lastElementChild?.before(svg("path", { d: ringsPath(rings) }));
  return mat;
}

/** @param {number[]} pieces */
export const tileRow = (pieces) =>
  h(
    "div",
    { class: "tile-row by-shape", "aria-hidden": true },
    pieces.map((tile) => {
      const node = looseTile(tile, {});
      node.querySelector("polygon")?.setAttribute("data-tile", String(tile));
      return node;
    }),
  );
