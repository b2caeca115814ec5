// The outlines of the book or of a lesson, to pick from.
import { button, h } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { linkButton, showPage } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { tally, thumbnail } from "./cards.js";
import { todayIn } from "./collections.js";
import { linkDown } from "./navigation.js";
import { isSolved, nextUnsolved, sheetOf, streak } from "./progress.js";

/** @import { Collection, Entry, Section } from "./collections.js" */

/** @param {Entry} entry */
function card(entry) {
  const solved = isSolved(entry);
  const props = { class: solved ? "book-card solved" : "book-card", "data-key": entry.key };
  return h(
    "li",
    null,
    linkDown(entry.path, props, [
      thumbnail(entry),
      h("bdi", { class: "fit" }, entry.outline.name),
      solved &&
        h(
          "span",
          { class: "book-tick", role: "img", "aria-label": t("challenge/book.solved") },
          icon("check"),
        ),
    ]),
  );
}

/** @param {Section} section */
function grid({ title, entries }) {
  const count = h(
    "span",
    { class: "muted" },
    `${entries.filter(isSolved).length}/${entries.length}`,
  );
  return h(
    "section",
    { class: "book-section stack" },
    title && h("div", { class: "row spread" }, h("h2", { class: "fit" }, title), count),
    h("ul", { class: "book-grid plain-list" }, entries.map(card)),
  );
}

/** @param {Entry} entry @param {string} kicker @param {string} detail */
const feature = (entry, kicker, detail) =>
  linkDown(entry.path, { class: "book-feature" }, [
    thumbnail(entry),
    h(
      "span",
      null,
      h("small", null, kicker),
      h("bdi", { class: "fit" }, entry.outline.name),
      h("small", { class: "muted" }, detail),
    ),
    icon(isSolved(entry) ? "check" : "next"),
  ]);

/** @param {Collection} book */
function today(book) {
  const entry = todayIn(book);
  const count = streak(entry.day);
  const detail = count ? t("challenge/book.streak", { count }) : t("challenge/book.no_streak");
  return feature(entry, t("challenge/book.today"), detail);
}

/** One that is begun comes before the first that is not. @param {Collection} collection */
function upNext({ entries }) {
  const begun = entries.find((entry) => !isSolved(entry) && sheetOf(entry).attempt?.tiles.length);
  const entry = begun ?? nextUnsolved(entries);
  if (!entry) return h("p", { class: "notice" }, t("challenge/book.all_solved"));
  const pieces = t("challenge/book.pieces", { count: entry.outline.pieces.length });
  return feature(entry, t(begun ? "challenge/book.go_on" : "challenge/book.next"), pieces);
}

/** @param {HTMLElement} root @param {Collection} collection */
export function showContents(root, collection) {
  const { title, entries, sections, isBook } = collection;
  const further = isBook
    ? linkButton(t("challenge/book.make"), "challenge/lessons")
    : linkButton(t("challenge/book.title"), "challenge/book");
  const grids = sections.map(grid);
  const jumps = sections.map((section, index) =>
    button(section.title, () => grids[index].scrollIntoView()),
  );
  showPage(
    root,
    title,
    tally(entries),
    h("div", { class: "book-features" }, upNext(collection), isBook && today(collection)),
    isBook && h("div", { class: "book-jumps row" }, jumps),
    grids,
    h("div", { class: "row centre" }, further),
  ).classList.add("book");
}
