// The words of a list as they were understood, and what was left out.

import { h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";
import { starredWord } from "./word.js";

/**
 * @typedef {object} WordList
 * @property {{word: string, star: boolean | null, aliases?: string[]}[]} words
 * @property {{code: string, detail: string}[]} notes
 * @property {string} text
 * @property {import("./list-sheet.js").Layout} layout
 * @property {object | null} refusal
 */

const MAX_SHOWN = 300;
// The rows and columns show these themselves.
const MARKED = ["words_column", "every_cell"];

/** @param {WordList} list */
export function previewOf({ words, notes }) {
  const chips = words.slice(0, MAX_SHOWN).map((word) => {
    const aliases = word.aliases?.map((alias) => h("bdi", { class: "muted" }, `/ ${alias}`));
    return h("li", { class: "chip" }, starredWord(word), aliases);
  });
  const rest = words.length - chips.length;
  const label = t("words.understood", { count: words.length });
  const remarks = notes
    .filter(({ code }) => !MARKED.includes(code))
    .map(({ code, detail }) => h("li", null, t(`words.note.${code}`, { detail })));
  return [
    h("p", { role: "status" }, h("b", null, label)),
    h(
      "ul",
      { class: "word-chips plain-list row", tabindex: 0, "aria-label": label },
      chips,
      rest > 0 && h("li", null, t("words.more", { count: rest })),
    ),
    remarks.length > 0 && h("ul", { class: "word-notes notice" }, remarks),
  ];
}
