// The host's own lists, which this browser keeps under names, the last used first.

import { confirmed } from "../../web/shell/dialog.js";
import { fill, h, set } from "../../web/shell/dom.js";
import { select } from "../../web/shell/fields.js";
import { iconButton } from "../../web/shell/icons.js";
import { readStorage, writeStorage } from "../../web/shell/storage.js";
import { t } from "../../web/shell/text.js";

/** @typedef {{name: string, text: string, choice?: import("./list-sheet.js").Choice}} KeptList */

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

/** @param {string} name that of the list that a table was given last */
export const noteTableList = (name) => writeStorage("table_list", name);

/** The list to begin with: the table's, or else the one that was used last. */
export function firstList() {
  const [lists, name] = [keptLists(), readStorage("table_list", "")];
  return lists.find((list) => list.name === name) ?? lists[0];
}

/**
 * The name, with a number if it would replace another list than `own`.
 * @param {KeptList} list
 * @param {string} [own]
 */
export function freeName({ name, text }, own) {
  const taken = keptLists().filter((list) => list.name !== own && list.text !== text);
  let free = name;
  for (let n = 2; taken.some((list) => list.name === free); n++) free = `${name} (${n})`;
  return free;
}

/**
 * Picks a kept list or a new one, and deletes the one that is open.
 * @param {(list?: KeptList) => Promise<void>} open
 * @param {() => void} onDeleted
 */
export function createListPicker(open, onDeleted) {
  let opened = "";
  const picker = select([], "", async (name) => {
    await open(keptLists().find((list) => list.name === name));
    update(opened);
  });
  const trash = iconButton("trash", t("words.delete_list"), async () => {
    if (!(await confirmed(t("words.delete_question", { name: opened }), t("words.delete")))) return;
    store(allBut(opened));
    onDeleted();
  });
  const field = h("label", { class: "field" }, t("words.kept"), picker);
  const node = h("div", { class: "kept-lists" }, field, trash);

  /** @param {string} name that of the list that is open, or "" for a new one */
  function update(name) {
    opened = name;
    const lists = keptLists().map((list) => h("option", { value: list.name }, list.name));
    node.hidden = lists.length === 0;
    trash.hidden = !name;
    set(fill(picker, h("option", { value: "" }, t("words.new")), lists), { value: name });
  }
  return { node, update };
}
