// The sheet on which a word to practise is picked from the deck.

import { service } from "../../../web/shell/api.js";
import { openDialog } from "../../../web/shell/dialog.js";
import { button, fill, form, h } from "../../../web/shell/dom.js";
import { optionRow, toggle } from "../../../web/shell/fields.js";
import { readStorage, writeStorage } from "../../../web/shell/storage.js";
import { explain, language, t } from "../../../web/shell/text.js";
import { withStar } from "../../../words/web/word.js";

/** @import { DeckWord, Services } from "../server" */

/** @returns {boolean} */
export const wantsEasyWords = () => readStorage("easy_words", false);

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * A search covers the whole deck, in this order: words that begin with it, words that hold it, and
 * words with another name that does.
 * @param {DeckWord[]} deck
 * @param {string} query
 */
function matching(deck, query) {
  if (!query) return deck.filter(({ easy }) => easy || !wantsEasyWords());
  const rank = (/** @type {DeckWord} */ { word }) =>
    Number(folded(word).startsWith(query)) + Number(folded(word).includes(query));
  return deck
    .filter(({ word, aliases }) => [word, ...aliases].some((name) => folded(name).includes(query)))
    .sort((a, b) => rank(b) - rank(a));
}

/** @param {(word?: DeckWord) => unknown} onPick with no word, for a random one */
export async function openWordPicker(onPick) {
  /** @type {DeckWord[]} */
  let deck = [];
  const label = t("show-and-tile/practice.search");
  const search = h("input", { class: "input", type: "search", placeholder: label, oninput: draw });
  search.setAttribute("aria-label", label);
  const easy = toggle(wantsEasyWords());
  easy.onchange = () => {
    writeStorage("easy_words", easy.checked);
    draw();
  };
  const list = h("div", { class: "practice-words row" });
  const found = () => matching(deck, folded(search.value));
  const dialog = openDialog(
    t("show-and-tile/practice.pick"),
    form("stack", () => search.value && found()[0] && pick(found()[0]), search),
    optionRow(t("show-and-tile/practice.easy"), easy, t("show-and-tile/practice.star")),
    list,
    button(t("show-and-tile/practice.random"), () => pick(), "primary"),
  );

  /** @param {DeckWord} [word] */
  function pick(word) {
    dialog.close();
    onPick(word);
  }

  function draw() {
    if (deck.length === 0) return;
    const entries = found().map((word) => button(withStar(word), () => pick(word)));
    const none = h("p", { role: "status" }, t("show-and-tile/practice.no_word"));
    fill(list, entries.length > 0 ? entries : none).scrollTop = 0;
  }

  try {
    /** @type {Services["word"]} */
    const answer = await service("show-and-tile", "word", { language, with_deck: true });
    deck = answer.deck.sort((a, b) => a.word.localeCompare(b.word, language));
    draw();
  } catch (error) {
    fill(list, h("p", { class: "error", role: "alert" }, explain(error)));
  }
}
