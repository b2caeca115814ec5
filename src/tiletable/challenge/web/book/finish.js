// A solved outline, and the way on.
import { burstConfetti, throwConfetti } from "../../../tangram/web/show/effects.js";
import { button, fill, h } from "../../../web/shell/dom.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { tally, thumbnail } from "./cards.js";
import { linkAcross, linkDown, linkUp } from "./navigation.js";
import { nextUnsolved, sheetOf, streak } from "./progress.js";

/** @import { Collection, Entry } from "./collections.js" */

/** @param {Collection} collection @param {Entry} entry */
function wayOn({ entries, isBook, path }, entry) {
  const primary = { class: "button primary big" };
  const next = nextUnsolved(entries, entry.day === undefined ? entry : undefined);
  if (next) return linkAcross(next.path, primary, t("challenge/book.next"));
  if (isBook) return linkUp(path, primary, t("challenge/book.title"));
  return linkDown("challenge/book", primary, t("challenge/book.more"));
}

/** @param {Collection} collection @param {Entry} entry */
function standing({ entries }, { day }) {
  if (day === undefined) return entries.length > 1 && tally(entries);
  const days = h("b", null, t("challenge/book.streak", { count: streak(day) }));
  return h("p", { class: "book-streak" }, days, t("challenge/book.tomorrow"));
}

/**
 * @param {HTMLElement} root
 * @param {Collection} collection
 * @param {Entry} entry
 * @param {{isNews: boolean, again: () => void}} options it is news if it was solved just now
 */
export function showFinish(root, collection, entry, { isNews, again }) {
  const { entries, path } = collection;
  const count = sheetOf(entry).solved?.hintsTaken ?? 0;
  const isLast = entries.length > 1 && !nextUnsolved(entries);
  const picture = thumbnail(entry);
  const title = h(
    "h1",
    { tabindex: -1 },
    t(isLast ? "challenge/book.all_done" : "challenge/book.done"),
  );
  const words = h(
    "div",
    { class: "stack" },
    h(
      "div",
      null,
      title,
      h("h2", { dir: "auto" }, entry.outline.name),
      h(
        "p",
        { class: "muted" },
        count ? t("challenge/book.hints", { count }) : t("challenge/book.no_hints"),
      ),
    ),
    standing(collection, entry),
    wayOn(collection, entry),
    h(
      "div",
      { class: "row centre" },
      entries.length > 1 && linkUp(path, { class: "button" }, t("challenge/book.contents")),
      button(t("challenge/book.again"), again),
    ),
  );
  const node = h("div", { class: isNews ? "book-finish news" : "book-finish" }, picture, words);
  fill(root, node);
  title.focus({ preventScroll: true });
  if (!isNews) return;
  picture.querySelectorAll("polygon").forEach((tile, nth) => {
    tile.style.setProperty("--nth", String(nth));
  });
  play("win");
  burstConfetti(node, picture, 24);
  if (isLast) throwConfetti(node, 60);
}
