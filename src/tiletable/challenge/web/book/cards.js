// What the contents and the finish both show: an outline with one's tiles, and how far one is.
import { silhouette } from "../../../tangram/web/silhouette.js";
import { h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { coloursOf } from "./collections.js";
import { isSolved, sheetOf } from "./progress.js";

/** @import { Entry } from "./collections.js" */

/** The outline in the tiles that solved it, or under those that lie on it so far. @param {Entry} entry */
export function thumbnail(entry) {
  const { solved, attempt } = sheetOf(entry);
  const tiles = (solved ?? attempt)?.tiles ?? [];
  const artwork = tiles.length ? { colours: coloursOf(entry), tiles } : null;
  return h("span", { class: "book-picture" }, silhouette(entry.outline.rings, { artwork }));
}

/** @param {Entry[]} entries */
export function tally(entries) {
  const count = entries.filter(isSolved).length;
  const share = { "--share": count / entries.length };
  return h(
    "p",
    { class: "book-tally" },
    t("challenge/book.tally", { count, total: entries.length }),
    h("span", { style: share, "aria-hidden": true }),
  );
}
