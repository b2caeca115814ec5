// The lobby's fields for where a table's words come from.

import { h, setText } from "../../web/shell/dom.js";
import { choiceField, toggleField } from "../../web/shell/fields.js";
import { LANGUAGES, t } from "../../web/shell/text.js";
import { wordsField } from "./word-list.js";

/**
 * The deck's language, a pack or the host's own list, and whether the deck is mixed in.
 * @template {import("../../web/shell/types.js").View & {options: import("./word-list.js").Options}} V
 * @param {import("../../web/shell/types.js").Table<V>} table
 * @param {(view: V) => string} [advise] why the host should mix the deck in, if they should
 * @returns {import("../../web/shell/fields.js").Field<V>[]}
 */
export function wordFields(table, advise) {
  const choices = Object.entries(LANGUAGES);
  const mix = toggleField(table, {
    name: "mix_deck",
    label: t("words.option.mix_deck"),
    hint: t("words.option.mix_deck_hint"),
  });
  const advice = h("p", { class: "notice hide-empty" });
  return [
    choiceField(table, { name: "language", label: t("words.option.language"), choices }),
    wordsField(table),
    {
      node: h("div", null, mix.node, advice),
      update(view) {
        mix.node.hidden = !view.options.word_count && !view.options.pack;
        mix.update(view);
        setText(advice, mix.node.hidden || !table.may("options") ? "" : (advise?.(view) ?? ""));
      },
    },
  ];
}
