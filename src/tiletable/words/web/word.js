// A word with its star, sized to its length.

import { loadStyle } from "../../web/shell/assets.js";
import { h } from "../../web/shell/dom.js";
import { loadText, t } from "../../web/shell/text.js";

/** Call it before loading a game's styles, which then override these. */
export const loadWords = () => Promise.all([loadText("words"), loadStyle("words/web/words.css")]);

/**
 * The class that keeps a text within its card.
 * @param {string} text
 */
export function lengthOf(text) {
  if (text.length > 24) return "very-long-text";
  return text.length > 11 ? "long-text" : "short-text";
}

/**
 * As plain text.
 * @param {{word: string, star?: boolean | null}} word
 */
export const withStar = ({ word, star }) => (star ? `${word} ★` : word);

/** @param {{word: string, star: boolean | null}} word */
export const starredWord = ({ word, star }) =>
  h(
    "span",
    { class: `starred-word fit ${lengthOf(word)}` },
    h("bdi", null, word),
    star && h("span", { class: "star", role: "img", "aria-label": t("words.star") }, "★"),
  );
