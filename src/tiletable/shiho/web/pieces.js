// The wooden tiles. Each is drawn in its square's 100 by 100 box, seen from a little in front.

import { loadJson } from "../../web/shell/assets.js";
import { svg } from "../../web/shell/dom.js";

/** @typedef {{name: string, colour: string, ink: string, symbol: string}} Element */

/** @type {Element[]} in the order in which players get them */
export const elements = [];

export async function loadElements() {
  elements.splice(0, elements.length, ...(await loadJson("shiho/web/elements.json")));
}

const FACE = { x: 11, width: 78, height: 70, rx: 11 };
const THICKNESS = 9;

/** Where the face of a tile with so many dots begins. */
export const faceTop = (/** @type {number} */ dots) => 16 - THICKNESS * (dots - 1);

/**
 * @param {Element} element
 * @param {number} x of its centre
 * @param {number} y
 * @param {number} side
 */
function symbol(element, x, y, side) {
  const transform = `translate(${x - side / 2} ${y - side / 2}) scale(${side / 100})`;
  return svg("path", { d: element.symbol, fill: element.ink, transform });
}

/**
 * @param {number} dots
 * @param {{y: number, gap: number, r: number, fill: string}} layout
 */
const pips = (dots, { y, gap, r, fill }) =>
  Array.from({ length: dots }, (_, n) =>
    svg("circle", { cx: 50 + gap * (n - (dots - 1) / 2), cy: y, r, fill }),
  );

/**
 * The edge of a tile. Tiles are painted on top only, so it tells nothing of whose it is.
 * @param {number} dots
 */
const edge = (dots) =>
  svg("rect", { ...FACE, class: `shiho-edge level-${dots}`, y: faceTop(dots) + THICKNESS });

/**
 * @param {Element} element
 * @param {number} dots
 */
export function tile(element, dots) {
  const y = faceTop(dots);
  return svg(
    "g",
    { class: "shiho-tile" },
    edge(dots),
    svg("rect", { ...FACE, class: "shiho-face", y, fill: element.colour }),
    svg("rect", { class: "shiho-bevel", x: 14.5, y: y + 3.5, width: 71, height: 63, rx: 8 }),
    symbol(element, 50, y + 28, 41),
    pips(dots, { y: y + 58, gap: 13, r: 4.3, fill: element.ink }),
  );
}

/**
 * A stack from its shadow up to its top tile, which is the last of the nodes.
 * @param {Element} element
 * @param {number} dots
 */
export function stack(element, dots) {
  const shadow = { ...FACE, class: "shiho-shadow", x: 11 + 2 * dots, y: 26 + dots, rx: 13 };
  return [svg("rect", shadow), [1, 2].slice(0, dots - 1).map(edge), tile(element, dots)].flat();
}

/**
 * A small tab that tells whose a covered tile is.
 * @param {Element} element
 * @param {number} dots
 */
export function coveredTab(element, dots) {
  const y = 99 - 27 * dots;
  const box = { x: 73, y, width: 26, height: 26, rx: 6, fill: element.colour };
  return svg("g", { class: "shiho-tab" }, svg("rect", box), symbol(element, 86, y + 13, 20));
}

/**
 * A decorative picture in a 100 by 100 box.
 * @param {string} className
 * @param {import("../../web/shell/dom.js").Child[]} parts
 */
export const picture = (className, ...parts) =>
  svg("svg", { class: className, viewBox: "0 0 100 100", "aria-hidden": true }, ...parts);

/** @param {Element} element */
export function emblem(element) {
  const face = { x: 3, y: 3, width: 94, height: 94, rx: 24, fill: element.colour };
  return picture("shiho-emblem", svg("rect", face), symbol(element, 50, 50, 66));
}

/**
 * A tile in a hand, which shows only its dots.
 * @param {Element} element
 * @param {number} dots
 */
export function handTile(element, dots) {
  const face = { x: 4, y: 12, width: 92, height: 76, rx: 18, fill: element.colour };
  const marks = pips(dots, { y: 50, gap: 26, r: 10, fill: element.ink });
  return picture("shiho-held", svg("rect", face), marks);
}
