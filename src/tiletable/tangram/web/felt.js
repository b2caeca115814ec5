// The ground of an image that is saved to be shared, such as a game's poster.

import { svg } from "../../web/shell/dom.js";
import { FONT_FAMILY } from "../../web/shell/typeface.js";

export const FELT = "#1b2a55";
/** A box on the felt. */
export const PANEL = "#27386b";
export const MUTED = "#b9c1dc";
// Phones refuse to make a much larger canvas.
const MAX_EDGE = 4000;

/**
 * An SVG for `savePng`, with `content` on felt.
 * @param {{width: number, height: number, sharpness: number}} size with at most so many pixels a unit
 * @param {import("../../web/shell/dom.js").Props} props
 * @param {import("../../web/shell/dom.js").Child[]} content
 */
export function onFelt({ width, height, sharpness }, props, ...content) {
  const scale = Math.min(sharpness, MAX_EDGE / Math.max(width, height));
  return svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      "font-family": FONT_FAMILY,
      ...props,
    },
    svg("rect", { width, height, fill: FELT }),
    ...content,
  );
}
