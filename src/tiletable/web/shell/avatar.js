// A seat's badge: its initial on a tile whose colour and shape follow from the seat's number.

import { h } from "./dom.js";
import { icon } from "./icons.js";

const COLOURS = ["#f0604d", "#5aa0f2", "#f8c43a", "#4cc08a", "#b892f0", "#f79a45", "#f28ab8"];
const CORNERS = ["30%", "50% 50% 50% 12%", "50%", "12% 50%"];

/**
 * Decorative, so show the name beside it. Size it with `font-size`.
 * @param {{name: string, bot: boolean}} seat
 * @param {number} number
 */
export function avatar(seat, number) {
  const style = {
    background: COLOURS[number % COLOURS.length],
    "border-radius": CORNERS[number % CORNERS.length],
  };
  const initial = seat.name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u)?.[0] ?? "";
  const props = { class: "avatar", style, "aria-hidden": true };
  return h("span", props, seat.bot ? icon("bot") : initial.toUpperCase());
}

/**
 * A name that cannot reorder the text around it, and is cut short where it does not fit.
 * @param {string} name
 */
export const nameTag = (name) => h("bdi", { class: "name" }, name);
