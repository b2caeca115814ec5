// The lobby's choice of a lesson: one that this browser keeps, or a ready-made one.

import { h, renderOnChange } from "../../../web/shell/dom.js";
import { optionRow, select } from "../../../web/shell/fields.js";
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
 * @returns {import("../../../web/shell/fields.js").Field<LobbyView>}
 */
export function lessonField(table) {
  /** @type {KeptLesson[]} */
  let ready = [];
  let bookAsked = false;
  let picked = "";
  let unanswered = 0;
  const offered = () => [...shelf().lessons, ...ready].filter(({ items }) => items.length > 0);

  const picker = select([], "", async (key) => {
    if (key === CURRENT) return;
    const kept = offered().find((lesson) => lesson.key === key);
    const options = { lesson: kept ? JSON.stringify(lessonOf(kept)) : null };
    picked = key;
    unanswered += 1;
    await Promise.allSettled([table.actAsHost({ type: "options", options })]);
    unanswered -= 1;
    update(table.view);
  });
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
    const editable = table.may("options");
    picker.disabled = !editable;
    node.hidden = !editable && !lesson;
    more.hidden = !editable;
    if (editable && !bookAsked) fetchReadyMade();
    if (unanswered > 0) return;
    const choices = offered().map((kept) => [kept.key, labelOf(kept)]);
    const current = lesson && describe(lesson);
    const alike = choices.filter(([, label]) => label === current).map(([key]) => key);
    const chosen = current ? (alike.find((key) => key === picked) ?? alike[0] ?? CURRENT) : "";
    if (current && chosen === CURRENT) choices.unshift([CURRENT, current]);
    draw([["", t("challenge/lessons.field.none")], ...choices]);
    if (picker.value !== chosen) picker.value = chosen;
  }

  async function fetchReadyMade() {
    bookAsked = true;
    // Without the book, the kept lessons are still on offer.
    ready = await loadBook().then(readyMade, () => []);
    update(table.view);
  }

  // A lesson may just have been made in another tab.
  for (const event of ["focus", "pointerdown"]) {
    picker.addEventListener(event, () => update(table.view));
  }
  const node = h("div", null, optionRow(t("challenge/lessons.field.label"), picker), more);
  return { node, update };
}
