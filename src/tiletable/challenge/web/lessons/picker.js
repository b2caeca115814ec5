// The dialog in which a teacher picks a lesson's outlines, from their own and the book's.

import { openDialog } from "../../../web/shell/dialog.js";
import { button, fill, h, set, setText } from "../../../web/shell/dom.js";
import { select } from "../../../web/shell/fields.js";
import { t } from "../../../web/shell/text.js";
import { grid, lookOf, outlineCard } from "./cards.js";
import { addItem, changeLesson, isSameItem, keptLesson, shelf } from "./shelf.js";

/** @import { Item } from "./shelf.js" */

/**
 * Each tap puts an outline at the end of the lesson, or takes it out again.
 * @param {import("../book/collections.js").Collection} book
 * @param {string} key the lesson's
 * @param {() => void} onChange
 */
export function openPicker(book, key, onChange) {
  const own = shelf().outlines.map((outline) => ({ key: outline.key }));
  /** @type {{title: string, items: Item[]}[]} */
  const groups = [
    { title: t("challenge/lessons.section.outlines"), items: own },
    ...book.sections.map(({ title, entries }) => ({
      title,
      items: entries.map((entry) => ({ id: entry.key })),
    })),
  ].filter(({ items }) => items.length > 0);
  const shown = h("div", { class: "lessons-choices" });
  const count = h("span", { role: "status" });
  /** @type {{item: Item, card: HTMLElement}[]} */
  let cards = [];

  function mark() {
    const { items } = keptLesson(key);
    for (const { item, card } of cards) {
      const place = items.findIndex((other) => isSameItem(other, item)) + 1;
      set(card, { "aria-pressed": place > 0, "data-place": place || null });
    }
    setText(count, t("challenge/lessons.count", { count: items.length }));
  }

  /** @param {Item} item */
  function toggle(item) {
    const { items } = keptLesson(key);
    const others = items.filter((other) => !isSameItem(other, item));
    if (others.length < items.length) changeLesson(key, { items: others });
    else addItem(key, item);
    mark();
    onChange();
  }

  /** @param {string} index */
  function showGroup(index) {
    cards = groups[Number(index)].items.map((item) => ({
      item,
      card: outlineCard(lookOf(book, item), () => toggle(item)),
    }));
    fill(shown, grid(cards.map(({ card }) => card))).scrollTop = 0;
    mark();
  }

  const choices = groups.map(({ title }, n) => [String(n), title]);
  const group = select(choices, "0", showGroup);
  set(group, { "aria-label": t("challenge/lessons.pick.from") });
  const done = button(t("challenge/lessons.done"), () => dialog.close(), "primary");
  const foot = h("div", { class: "row spread" }, count, done);
  const dialog = openDialog(t("challenge/lessons.pick"), group, shown, foot);
  dialog.node.classList.add("lessons-picker");
  showGroup("0");
}
