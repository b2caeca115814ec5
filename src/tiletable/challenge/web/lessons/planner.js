// One lesson: its title, and its outlines in order. Every change is kept at once.

import { confirmed } from "../../../web/shell/dialog.js";
import { button, h, renderList, set, setText } from "../../../web/shell/dom.js";
import { icon, iconButton } from "../../../web/shell/icons.js";
import { showPage } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { lookOf, thumbnail } from "./cards.js";
import { openPicker } from "./picker.js";
import { addressOf, go, leaveFor } from "./routes.js";
import {
  changeLesson,
  dropLesson,
  keptLesson,
  lessonOf,
  MAX_TEXT_LENGTH,
  newKey,
  watchShelf,
} from "./shelf.js";
import { useButtons } from "./uses.js";

/** @import { Collection } from "../book/collections.js" */
/** @import { Item } from "./shelf.js" */
/** @typedef {{item: Item, index: number, name: string}} Row */

const UP = { path: "M6 15l6-6 6 6" };
const DOWN = { path: "M6 9l6 6 6-6" };

/**
 * A link may hold the same outline twice, and each of them needs a row.
 * @param {Item[]} items
 * @returns {Row[]}
 */
function rowsOf(items) {
  const names = items.map(({ id, key }) => `${id} ${key}`);
  return items.map((item, index) => {
    const repeats = names.slice(0, index).filter((name) => name === names[index]).length;
    return { item, index, name: `${names[index]} ${repeats}` };
  });
}

/**
 * @param {Collection} book
 * @param {Item} item
 * @param {(from: number, to: number | null) => void} move to null takes it out
 */
function createRow(book, item, move) {
  const { name, rings } = lookOf(book, item);
  let place = 0;
  /**
   * @param {Parameters<typeof iconButton>[0]} symbol
   * @param {string} what
   * @param {number | null} by
   */
  function tool(symbol, what, by) {
    const node = iconButton(symbol, t(`challenge/lessons.row.${what}`, { name }), () => {
      move(place, by === null ? null : place + by);
      // A row that is moved in the page loses the focus.
      if (by !== null) [node, up, down].find(({ disabled }) => !disabled)?.focus();
    });
    return node;
  }
  const [up, down] = [tool(UP, "up", -1), tool(DOWN, "down", 1)];
  const number = h("b", { class: "muted" });
  const tools = h("span", { class: "lessons-tools" }, up, down, tool("close", "remove", null));
  const label = h("bdi", { class: "fit" }, name);
  return {
    node: h("li", { class: "card" }, number, thumbnail(rings), label, tools),
    /**
     * @param {Row} row
     * @param {number} count
     */
    update({ index }, count) {
      place = index;
      setText(number, String(index + 1));
      up.disabled = index === 0;
      down.disabled = index === count - 1;
    },
  };
}

/** @param {string} key */
async function askToDelete(key) {
  const { title } = lessonOf(keptLesson(key));
  const question = t("challenge/lessons.delete_question", { name: title });
  const detail = t("challenge/lessons.delete_lesson_detail");
  if (!(await confirmed(question, t("challenge/lessons.delete"), detail))) return;
  dropLesson(key);
  leaveFor({});
}

/**
 * @param {HTMLElement} root
 * @param {Collection} book
 * @param {string} key the lesson's, which may be new
 * @param {AbortSignal} signal
 */
export function showPlanner(root, book, key, signal) {
  const title = h("input", {
    class: "input",
    placeholder: t("challenge/lessons.untitled"),
    maxlength: MAX_TEXT_LENGTH,
    autocomplete: "off",
    dir: "auto",
    oninput: () => changeLesson(key, { title: title.value }),
  });
  const list = h("ol", { class: "lessons-order plain-list hide-empty" });
  const showRows = renderList(
    list,
    (/** @type {Row} */ row) => row.name,
    ({ item }) => createRow(book, item, move),
  );
  const empty = h("p", { class: "notice" }, t("challenge/lessons.empty"));
  const pick = button([icon("plus"), t("challenge/lessons.pick")], () =>
    openPicker(book, key, update),
  );
  const build = button([icon("shapes"), t("challenge/lessons.new_outline")], () =>
    go({ outline: newKey(), lesson: key }),
  );
  const uses = h(
    "div",
    { class: "lessons-uses row" },
    useButtons(() => lessonOf(keptLesson(key))),
  );

  /**
   * @param {number} from
   * @param {number | null} to
   */
  function move(from, to) {
    const items = [...keptLesson(key).items];
    const taken = items.splice(from, 1);
    if (to !== null) items.splice(to, 0, ...taken);
    changeLesson(key, { items });
    update();
    if (to === null) pick.focus({ preventScroll: true });
  }

  function update() {
    const kept = keptLesson(key);
    if (title.value !== kept.title) title.value = kept.title;
    showRows(rowsOf(kept.items), kept.items.length);
    set(empty, { hidden: kept.items.length > 0 });
    set(uses, { hidden: kept.items.length === 0 });
    pick.classList.toggle("primary", kept.items.length === 0);
  }

  const back = [icon("back"), t("challenge/lessons.all")];
  const page = showPage(
    root,
    t("challenge/lessons.lesson"),
    h("label", { class: "field" }, t("challenge/lessons.lesson_title"), title),
    empty,
    list,
    h("div", { class: "lessons-uses row" }, pick, build),
    uses,
    h("p", { class: "muted" }, t("challenge/lessons.kept_at_once")),
    button(t("challenge/lessons.delete_lesson"), () => askToDelete(key), "quiet danger"),
  );
  page.classList.add("lessons");
  page.prepend(h("a", { class: "button quiet lessons-back", href: addressOf({}) }, back));
  watchShelf(update, signal);
  update();
}
