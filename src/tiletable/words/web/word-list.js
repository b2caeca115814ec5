// The lobby's choice of words: the deck, a pack, or the host's own list.
// The game provides the service "words" and the options `words` and `pack`, and shows `word_count`.

import { openDialog } from "../../web/shell/dialog.js";
import { button, h, renderOnChange } from "../../web/shell/dom.js";
import { choiceField } from "../../web/shell/fields.js";
import { icon } from "../../web/shell/icons.js";
import { linkButton } from "../../web/shell/page.js";
import { t } from "../../web/shell/text.js";
import { noteTableList } from "./kept-lists.js";
import { createListEditor } from "./list-editor.js";
import { packChoices } from "./packs.js";

/** @import { Table } from "../../web/shell/types.js" */
/** @typedef {{word_count: number, pack: string | null}} Options */

/** @param {Table} table */
function openWordList(table) {
  async function adopt() {
    const list = await editor.take();
    if (!list || !dialog.node.open) return;
    noteTableList(list.name);
    table.actAsHost({ type: "options", options: { words: list.text, pack: null } });
    dialog.close();
  }
  const use = button(t("words.use"), adopt, "primary");
  use.disabled = true;
  const editor = createListEditor(table.view.game, (list) => (use.disabled = !list));
  const actions = h("div", { class: "word-list-actions" }, editor.uploadButton, use);
  const dialog = openDialog(t("words.title"), editor.node, actions);
  dialog.node.classList.add("word-list-dialog");
}

/**
 * @param {Table} table
 * @returns {import("../../web/shell/fields.js").Field<Table["view"] & {options: Options}>}
 */
export function wordsField(table) {
  const choices = [[null, t("words.none")], ...packChoices()];
  const packs = choiceField(table, { name: "pack", label: t("words.pack"), choices });
  const own = h("div");
  const draw = renderOnChange(
    own,
    (/** @type {number} */ count, /** @type {string?} */ pack, /** @type {boolean} */ editable) => {
      const shipped = pack ? t(`words.pack.${pack}`) : t("words.deck");
      const source = count ? t("words.count", { count }) : shipped;
      const edit = button(count ? t("words.change") : t("words.own"), () => openWordList(table));
      const drop = () => table.actAsHost({ type: "options", options: { words: "", pack: null } });
      const printLabel = [icon("print"), t("words.print")];
      const print = linkButton(printLabel, "print?words=kept", { target: "_blank" });
      const label = h("span", null, t("words.label"), h("small", null, source));
      return [
        h("div", { class: "option row spread" }, label, editable && edit),
        editable &&
          count > 0 &&
          h("div", { class: "row end" }, print, button(t("words.drop"), drop)),
      ];
    },
  );
  return {
    node: h("div", { class: "words-field" }, own, packs.node),
    update(view) {
      const { word_count: count, pack } = view.options;
      draw(count, pack, table.may("options"));
      packs.node.hidden = count > 0;
      packs.update(view);
    },
  };
}
