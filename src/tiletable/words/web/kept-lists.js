// The host's own lists, which this browser keeps under names, the last used first.

import { confirmed } from "../../web/shell/dialog.js";
import { button, fill, h, set } from "../../web/shell/dom.js";
import { icon, iconButton } from "../../web/shell/icons.js";
import { readStorage, writeStorage } from "../../web/shell/storage.js";
import { t } from "../../web/shell/text.js";

/** @typedef {{name: string, text: string}} KeptList */

/** @returns {KeptList[]} */
export function keptLists() {
  // An earlier release kept one list, with no name.
  const text = readStorage("words", "");
  return readStorage("word_lists", text ? [{ name: t("words.unnamed"), text }] : []);
}

/** @param {KeptList[]} lists */
const store = (lists) => writeStorage("word_lists", lists) && writeStorage("words", null);

const allBut = (/** @type {string} */ name) => keptLists().filter((list) => list.name !== name);

/**
 * False if the browser has no room for it.
 * @param {KeptList} list
 */
export const keepList = (list) => store([list, ...allBut(list.name)]);

/**
 * A button for each list, to open it, one to delete it, and one for a new list.
 * @param {(list: KeptList) => void} open
 */
export function createShelf(open) {
  const label = t("words.kept");
  const node = h("ul", { class: "kept-lists plain-list row hide-empty", "aria-label": label });
  /** @type {string | null} */
  let current = null;

  /** @param {string} name */
  async function remove(name) {
    if (!(await confirmed(t("words.delete_question", { name }), t("words.delete")))) return;
    store(allBut(name));
    update(current);
  }

  /** @param {string | null} opened the name of the list that is being edited */
  function update(opened) {
    current = opened;
    const items = keptLists().map((list) => {
      const { name } = list;
      const pick = button(h("bdi", { class: "one-line" }, name), () => open(list));
      return h(
        "li",
        null,
        set(pick, { "aria-pressed": name === opened }),
        iconButton("trash", t("words.delete_named", { name }), () => remove(name)),
      );
    });
    const blank = () => open({ name: "", text: "" });
    fill(
      node,
      items,
      items.length > 0 && h("li", null, button([icon("plus"), t("words.new")], blank)),
    );
  }
  return { node, update };
}
