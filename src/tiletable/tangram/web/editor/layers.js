// What is drawn over the mat's picture: outlines of tiles, and sheets that follow a drag.
import { h, renderList, set, svg } from "../../../web/shell/dom.js";
import { colourOf, MAT_SIZE, outline, samePlacement } from "../tiles.js";
import { moved } from "./moves.js";

/** @import { Placement } from "../tiles.js" */

function createPolygon() {
  const node = svg("polygon");
  /**
   * @param {Placement} placement
   * @param {string[]} [colours] to fill it with
   */
  function update(placement, colours) {
    const points = outline(placement);
    if (node.getAttribute("points") !== points) set(node, { points });
    const fill = colours ? colourOf(colours, placement) : null;
    if (node.getAttribute("fill") !== fill) set(node, { fill });
  }
  return { node, update };
}

/** A polygon for each tile, styled as `.editor-<name>`. @param {string} name */
export function createLayer(name) {
  const node = svg("g", { class: `editor-${name}` });
  return { node, draw: renderList(node, ({ tile }) => tile, createPolygon) };
}

/** @param {SVGElement[]} children in mat units */
export const createOverlay = (children) =>
  svg(
    "svg",
    { class: "editor-overlay", viewBox: `0 0 ${MAT_SIZE} ${MAT_SIZE}`, "aria-hidden": true },
    children,
  );

/**
 * An overlay that slides when its tiles have only moved. A CSS transform needs no layout and no
 * paint, while new points for the polygons need both in every frame of a drag.
 * @param {SVGElement[]} children
 * @param {() => number} side how many mat units are shown
 */
export function createSheet(children, side) {
  const node = h("div", { class: "editor-sheet" }, createOverlay(children));
  /** @type {Placement[]} */
  let drawn = [];
  let drawnLook = "";
  return {
    node,

    /**
     * @param {Placement[]} tiles
     * @param {string} look stands for whatever else `draw` depends on
     * @param {() => void} draw called unless sliding will do
     */
    follow(tiles, look, draw) {
      const alike = look === drawnLook && tiles.length > 0 && tiles.length === drawn.length;
      const dx = alike ? tiles[0].x - drawn[0].x : 0;
      const dy = alike ? tiles[0].y - drawn[0].y : 0;
      if (alike && moved(drawn, [dx, dy]).every((p, index) => samePlacement(p, tiles[index]))) {
        node.style.transform = `translate(${(100 * dx) / side()}%, ${(100 * dy) / side()}%)`;
        return;
      }
      node.style.transform = "";
      drawn = tiles;
      drawnLook = look;
      draw();
    },
  };
}
