// The lobby's choice of a lesson: one that this browser keeps, or a ready-made one.

import { h, renderOnChange } from "../../../web/shell/dom.js";
import { optionRow, select } from "../../../web/shell/fields.js";
import { listen } from "../../../web/shell/lifetime.js";
import { linkButton } from "../../../web/shell/page.js";
import { loadText, t } from "../../../web/shell/text.js";
import { loadBook } from "../book/collections.js";
import { readyMade } from "./ready-made.js";
import { lessonOf, shelf } from "./shelf.js";

/** @import { LobbyView } from "../server" */
/** @import { KeptLesson } from "./shelf.js" */

/** The table's lesson, which a view gives only by its title and length. */
const CURRENT = "current";

export const loadLessonField = () =>
  Promise.all([loadText("challenge/lessons"), loadText("challenge/book")]);

/** @param {{title: string, length: number}} lesson */
const describe = ({ title, length }) => `${title || t("challenge/lessons.untitled")} (${length})`;

/** @param {KeptLesson} kept */
const labelOf = (kept) => describe({ title: lessonOf(kept).title, length: kept.items.length });

/**
 * @param {import("../../../web/shell/types.js").Table<LobbyView>} table
 * @param {AbortSignal} signal
 * @returns {import("../../../web/shell/fields.js").Field<LobbyView>}
 */
export function lessonField(table, signal) {
  /** @type {KeptLesson[]} */
  let ready = [];
  let bookAsked = false;
  /** The lesson that the table has from this browser, as it was then. */
  let given = { key: "", json: "" };
  let unanswered = 0;
  const offered = () => [...shelf().lessons, ...ready].filter(({ items }) => items.length > 0);

  /** @param {string} key */
  function jsonOf(key) {
    const kept = offered().find((lesson) => lesson.key === key);
    return kept ? JSON.stringify(lessonOf(kept)) : "";
  }

  /** @param {string} key */
  async function give(key) {
    if (key === CURRENT) return;
    given = { key, json: jsonOf(key) };
    const options = { lesson: given.json || null };
    unanswered += 1;
    await Promise.allSettled([table.actAsHost({ type: "options", options })]);
    unanswered -= 1;
    update(table.view);
  }

  const picker = select([], "", give);
  picker.name = "lesson";
  const draw = renderOnChange(picker, (/** @type {string[][]} */ choices) =>
    choices.map(([value, label]) => h("option", { value }, label)),
  );
  const make = linkButton(t("challenge/lessons.field.make"), "challenge/lessons", {
    target: "_blank",
  });
  const more = h("div", { class: "row end" }, make);

  /** @param {LobbyView} view */
  function update({ options: { lesson } }) {
    if (signal.aborted) return;
    const editable = table.may("options");
    picker.disabled = !editable;
    node.hidden = !editable && !lesson;
    more.hidden = !editable;
    if (editable && !bookAsked) fetchReadyMade();
    if (unanswered > 0) return;
    const choices = offered().map((kept) => [kept.key, labelOf(kept)]);
    const current = lesson && describe(lesson);
    const alike = choices.filter(([, label]) => label === current).map(([key]) => key);
    const chosen = current ? (alike.find((key) => key === given.key) ?? alike[0] ?? CURRENT) : "";
    if (current && chosen === CURRENT) choices.unshift([CURRENT, current]);
    else if (chosen !== given.key) given = { key: chosen, json: jsonOf(chosen) };
    draw([["", t("challenge/lessons.field.none")], ...choices]);
    if (picker.value !== chosen) picker.value = chosen;
  }

  async function fetchReadyMade() {
    bookAsked = true;
    // Without the book, the kept lessons are still on offer.
    ready = await loadBook().then(readyMade, () => []);
    update(table.view);
  }

  // Back from the teacher's page in another tab, where a lesson may have been made or changed.
  function catchUp() {
    const json = jsonOf(given.key);
    if (json && json !== given.json && table.may("options")) give(given.key);
    else update(table.view);
  }

  listen(window, "focus", catchUp, signal);
  const node = h("div", null, optionRow(t("challenge/lessons.field.label"), picker), more);
  return { node, update };
}
