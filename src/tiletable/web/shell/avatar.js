// The tangram figure that stands for a seat.

import { h, svg } from "./dom.js";
import { FIGURES } from "./figures.js";

/** @import { Avatar } from "./server" */

/**
 * People have round eyes, and a bot has a visor.
 * @param {string} point
 * @param {boolean} bot
 * @returns {SVGElement[]}
 */
function eye(point, bot) {
  const [x, y] = point.split(",").map(Number);
  if (!bot) {
    const white = svg("circle", { cx: x, cy: y, r: 15, fill: "#fff" });
    return [white, svg("circle", { cx: x, cy: y + 1, r: 8, fill: "#111a36" })];
  }
  const visor = svg("rect", {
    x: x - 34,
    y: y - 16,
    width: 68,
    height: 32,
    rx: 8,
    fill: "#111a36",
  });
  const light = (/** @type {number} */ left) =>
    svg("rect", { x: left, y: y - 8, width: 16, height: 16, fill: "#7ff3ff" });
  return [visor, light(x - 24), light(x + 8)];
}

/**
 * A seat's figure standing free, as wide as its parent: a `polygon` for each tile, then `.eyes`.
 * Decorative, so show the name beside it.
 * @param {{avatar: Avatar, bot: boolean}} seat
 */
export function figure({ avatar, bot }) {
  const [suits, eyes, tiles] = FIGURES[avatar.figure];
  const [first, second] = avatar.colours;
  // A fox is red whenever it can be. Otherwise the second colour leads, which is the brighter.
  const [main, accent] = first === suits ? [first, second] : [second, first];
  const drawn = tiles.split(";").map((tile) => {
    const style = { fill: `var(--${tile.startsWith("*") ? accent : main})` };
    return svg("polygon", { points: tile.replace("*", ""), style });
  });
  const face = eyes.split(" ").flatMap((point) => eye(point, bot));
  const props = { class: "figure", viewBox: "0 0 200 200", "aria-hidden": true };
  return svg(
    "svg",
    { ...props, "data-figure": avatar.figure },
    drawn,
    svg("g", { class: "eyes" }, face),
  );
}

/**
 * The figure on a badge of 2 em, which shows on any ground. Size it with `font-size`.
 * @param {{avatar: Avatar, bot: boolean}} seat
 */
export const avatar = (seat) =>
  h("span", { class: seat.bot ? "avatar bot" : "avatar" }, figure(seat));
