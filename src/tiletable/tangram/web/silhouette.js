// An outline as a dark shape: rings of points, filled even-odd.
import { svg } from "../../web/shell/dom.js";
import { pictureSvg } from "./picture.js";
import { squareAround } from "./tiles.js";

/** @import { Artwork, Point } from "./tiles.js" */

/** The `d` of a path, which needs `fill-rule: evenodd`. @param {Point[][]} rings */
export const ringsPath = (rings) => rings.map((ring) => `M${ring.join("L")}z`).join("");

/**
 * A square picture cropped to the rings, in the text's colour. Without a label it is decoration.
 * @param {Point[][]} rings
 * @param {{label?: string, artwork?: Artwork | null}} [options] the artwork's tiles lie over it
 */
export function silhouette(rings, { label, artwork } = {}) {
  const { x, y, size } = squareAround(rings.flat(), 0.15);
  const name = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg(
    "svg",
    { class: "silhouette", viewBox: `${x} ${y} ${size} ${size}`, ...name },
    svg("path", { d: ringsPath(rings), fill: "currentColor", "fill-rule": "evenodd" }),
    artwork && pictureSvg(artwork).lastElementChild,
  );
}
