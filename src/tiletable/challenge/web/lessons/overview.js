// The teacher's lessons and outlines, and the ready-made lessons.

import { confirmed, openMenu } from "../../../web/shell/dialog.js";
import { button, h } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { linkButton, showPage } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { grid, lookOf, outlineCard, thumbnail } from "./cards.js";
import { askForLink } from "./importing.js";
import { readyMade } from "./ready-made.js";
import { go } from "./routes.js";
import { alone, changeLesson, dropOutline, lessonOf, newKey, outlineOf, shelf } from "./shelf.js";
import { openPrint, openShare, playWithClass, useButtons } from "./uses.js";

/** @import { Collection } from "../book/collections.js" */
/** @import { KeptLesson, KeptOutline } from "./shelf.js" */

const PICTURES_SHOWN = 5;

/**
 * @param {Collection} book
 * @param {KeptLesson} kept
 * @param {HTMLElement} edit
 */
function lessonCard(book, kept, edit) {
  const { items } = kept;
  const lesson = lessonOf(kept);
  const count = t("challenge/lessons.count", { count: items.length });
  const pictures = items
    .slice(0, PICTURES_SHOWN)
    .map((item) => thumbnail(lookOf(book, item).rings));
  return h(
    "li",
    { class: "lessons-lesson card stack" },
    h("div", null, h("h3", { dir: "auto" }, lesson.title), h("p", { class: "muted" }, count)),
    h("div", { class: "lessons-strip hide-empty" }, pictures),
    h("div", { class: "lessons-uses row" }, items.length > 0 && useButtons(() => lesson), edit),
  );
}

/** @param {KeptLesson} ready */
function editCopy({ title, items }) {
  const key = newKey();
  changeLesson(key, { title: t("challenge/lessons.copy_of", { title }), items });
  go({ lesson: key });
}

/**
 * @param {KeptOutline} outline
 * @param {() => void} redraw
 */
function openOutlineMenu({ key, name }, redraw) {
  const lesson = alone(outlineOf({ key }));
  async function remove() {
    const count = shelf().lessons.filter(({ items }) => items.some((i) => i.key === key)).length;
    const detail = count ? t("challenge/lessons.delete_used", { count }) : undefined;
    const question = t("challenge/lessons.delete_question", { name });
    if (!(await confirmed(question, t("challenge/lessons.delete"), detail))) return;
    dropOutline(key);
    redraw();
  }
  openMenu(name, [
    { label: t("challenge/lessons.edit"), run: () => go({ outline: key }) },
    { label: t("challenge/lessons.play"), run: () => playWithClass({ ...lesson, title: name }) },
    { label: t("challenge/lessons.share"), run: () => openShare(lesson) },
    { label: t("challenge/lessons.print"), run: () => openPrint(lesson) },
    { label: t("challenge/lessons.delete"), run: remove, danger: true },
  ]);
}

/**
 * @param {string} name
 * @param {import("../../../web/shell/dom.js").Child[]} content
 */
const section = (name, ...content) =>
  h(
    "section",
    { class: "stack", "data-section": name },
    h("h2", null, t(`challenge/lessons.section.${name}`)),
    ...content,
  );

/** @param {HTMLElement[]} cards */
const lessonList = (cards) => h("ul", { class: "lessons-list plain-list" }, cards);

/**
 * @param {HTMLElement} root
 * @param {Collection} book
 */
export function showOverview(root, book) {
  const redraw = () => showOverview(root, book);
  const { lessons, outlines } = shelf();
  /**
   * @param {import("../../../web/shell/icons.js").IconName} symbol
   * @param {string} name
   * @param {() => unknown} run
   */
  const action = (symbol, name, run) => button([icon(symbol), t(`challenge/lessons.${name}`)], run);

  const own = lessons.map((kept) =>
    lessonCard(
      book,
      kept,
      action("pencil", "edit", () => go({ lesson: kept.key })),
    ),
  );
  const ready = readyMade(book).map((kept) =>
    lessonCard(
      book,
      kept,
      action("pencil", "adapt", () => editCopy(kept)),
    ),
  );
  const cards = outlines.map((outline) =>
    outlineCard(lookOf(book, outline), () => openOutlineMenu(outline, redraw)),
  );
  const showImported = (/** @type {import("./routes.js").Route} */ route) =>
    route.lesson ? go(route) : redraw();

  showPage(
    root,
    t("challenge/lessons.title"),
    h("p", null, t("challenge/lessons.intro")),
    h(
      "div",
      { class: "lessons-uses row" },
      action("plus", "new_lesson", () => go({ lesson: newKey() })),
      action("shapes", "new_outline", () => go({ outline: newKey() })),
      action("download", "import", () => askForLink(showImported)),
    ),
    own.length > 0 && section("lessons", lessonList(own)),
    cards.length > 0 && section("outlines", grid(cards)),
    own.length + cards.length > 0 && h("p", { class: "muted" }, t("challenge/lessons.kept_here")),
    section("ready", lessonList(ready)),
    h("div", { class: "row centre" }, linkButton(t("challenge/book.title"), "challenge/book")),
  ).classList.add("lessons");
}
