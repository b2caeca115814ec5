// An outline's picture and name, whether it is the book's or the teacher's.

import { ringsPath, silhouette } from "../../../tangram/web/silhouette.js";
import { corners } from "../../../tangram/web/tiles.js";
import { h, svg } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { keptOutline } from "./shelf.js";

/** @import { Point } from "../../../tangram/web/tiles.js" */
/** @import { Collection } from "../book/collections.js" */
/** @typedef {{name: string, rings: Point[][]}} Look */

/**
 * @param {Collection} book
 * @param {import("./shelf.js").Item} item
 * @returns {Look}
 */
export function lookOf(book, { id, key }) {
  const kept = keptOutline(key);
  if (kept) return { name: kept.name, rings: kept.tiles.map(corners) };
  const entry = book.entries.find((one) => one.key === id);
  return entry?.outline ?? { name: t("challenge/lessons.missing"), rings: [] };
}

/**
 * @param {Point[][]} rings
 * @param {Point[][]} [marked] drawn over them in red
 */
export function thumbnail(rings, marked = []) {
  const picture = rings.length > 0 ? silhouette(rings) : null;
  for (const ring of marked) {
    picture?.append(svg("path", { class: "marked", fill: "currentColor", d: ringsPath([ring]) }));
  }
  return h("span", { class: "lessons-picture" }, picture);
}

/**
 * A button for a grid.
 * @param {Look} look
 * @param {() => unknown} onclick
 */
export const outlineCard = ({ name, rings }, onclick) =>
  h(
    "button",
    { class: "lessons-card", type: "button", onclick },
    thumbnail(rings),
    h("bdi", { class: "fit" }, name),
  );

/** @param {Element[]} cards */
export const grid = (cards) =>
  h(
    "ul",
    { class: "lessons-grid plain-list hide-empty" },
    cards.map((card) => h("li", null, card)),
  );
