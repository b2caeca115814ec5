// A picture in its frame, or the reason why it cannot be seen.

import { h, renderOnChange, set } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { createPicture } from "../picture.js";
import { corners, MAT_SIZE, viewAround } from "../tiles.js";
import { names } from "./people.js";

/** @import { Artwork, Seat } from "./types.js" */
/** @typedef {{symbol: import("../../../web/shell/icons.js").IconName, text: string}} OwnCover */
/** @typedef {keyof typeof SYMBOLS | OwnCover | null} Cover */

const SYMBOLS = /** @type {const} */ ({ hidden: "hide", secret: "lock", empty: "help" });
const CLOSEST = 5.5;
const MARGIN = 0.6;

/**
 * The `viewBox` of a square around the tiles, so that a small picture is legible from afar.
 * @param {Artwork} artwork
 */
export function closeUp({ tiles }) {
  if (!tiles.length) return `0 0 ${MAT_SIZE} ${MAT_SIZE}`;
  const { x, y, size } = viewAround(tiles.flatMap(corners), MARGIN, CLOSEST);
  return [x, y, size, size].map((number) => number.toFixed(2)).join(" ");
}

/**
 * @param {{artwork: Artwork, hidden?: boolean}} picture a finished one
 * @returns {Cover}
 */
export function coverOf({ artwork, hidden }) {
  if (hidden) return "hidden";
  return artwork.tiles.length ? null : "empty";
}

/** @param {Cover} cover */
function drawCover(cover) {
  if (!cover) return null;
  const { symbol, text } =
    typeof cover === "string"
      ? { symbol: SYMBOLS[cover], text: t(`tangram/stage.cover.${cover}`) }
      : cover;
  return [icon(symbol), h("span", null, text)];
}

/** @param {string} [label] without one or a credit, the picture is decoration */
export function createMat(label) {
  const picture = createPicture({ label });
  const coverNode = h("span", { class: "mat-cover hide-empty" });
  const cover = renderOnChange(coverNode, drawCover);
  return {
    node: h("span", { class: "framed-mat" }, picture.node, coverNode),
    picture,
    cover,

    /**
     * Labels the picture with its artist's name.
     * @param {Seat[]} seats
     * @param {number} artist
     */
    credit(seats, artist) {
      const by = t("tangram/stage.picture_by", { name: names(seats, [artist]) });
      set(picture.node, { role: "img", "aria-label": by, "aria-hidden": null });
    },

    /**
     * Shows a finished picture from close by.
     * @param {Parameters<typeof coverOf>[0]} finished
     * @param {Cover} [instead]
     */
    exhibit(finished, instead = coverOf(finished)) {
      cover(instead);
      picture.node.setAttribute("viewBox", closeUp(finished.artwork));
      picture.show(finished.artwork);
    },
  };
}
