// The game's card on the print page.

import { assetUrl, loadStyle } from "../../web/shell/assets.js";
import { h, setText } from "../../web/shell/dom.js";
import { optionRow, select, toggle } from "../../web/shell/fields.js";
import { icon } from "../../web/shell/icons.js";
import { linkButton } from "../../web/shell/page.js";
import { t } from "../../web/shell/text.js";
import { createListEditor } from "../../words/web/list-editor.js";
import { packChoices } from "../../words/web/packs.js";
import { loadWords } from "../../words/web/word.js";

const MAX_WORDS = 1000;
const WORDS_ON_A_CARD = 3;
const CARDS_IN_DECK = 105;
const CARDS_IN_PACK = 20;

/** @returns {Promise<import("../../web/shell/types.js").Kit>} */
export async function createKit() {
  await Promise.all([loadWords(), loadStyle("show_and_tile/web/cards.css")]);
  const label = (/** @type {string} */ name) => t(`show-and-tile/kit.card.${name}`);
  const fold = toggle();
  const mix = toggle();
  const own = toggle(new URLSearchParams(location.search).get("words") === "kept");
  const pack = select([["", t("words.none")], ...packChoices()], "");
  const packRow = optionRow(t("words.pack"), pack);
  const mixRow = optionRow(label("mix_deck"), mix);
  const contents = h("span");
  const ownList = h("div", { class: "stack" });
  let ownCards = 0;
  /** @type {ReturnType<typeof createListEditor> | undefined} */
  let editor;

  const isCustom = () => own.checked || pack.value !== "";

  function show() {
    if (own.checked) editor ??= createEditor();
    ownList.hidden = !own.checked;
    packRow.hidden = own.checked;
    mixRow.hidden = !isCustom();
    showContents();
  }

  function showContents() {
    const count = own.checked ? ownCards : isCustom() ? CARDS_IN_PACK : CARDS_IN_DECK;
    // With the deck mixed in, the count depends on the words that both have.
    const counted = count > 0 && !(isCustom() && mix.checked);
    const cards = counted
      ? t("show-and-tile/kit.card.cards", { count })
      : t("show-and-tile/kit.cards");
    setText(contents, t("show-and-tile/kit.card.contents", { cards }));
  }

  function createEditor() {
    const tooMany = h(
      "p",
      { class: "notice", hidden: true },
      t("show-and-tile/kit.bad_input.kit_too_large"),
    );
    const created = createListEditor("show-and-tile", (list) => {
      const count = list?.words.length ?? 0;
      tooMany.hidden = count <= MAX_WORDS;
      ownCards = tooMany.hidden ? Math.ceil(count / WORDS_ON_A_CARD) : 0;
      showContents();
    });
    ownList.append(h("div", { class: "row" }, created.uploadButton), created.node, tooMany);
    return created;
  }

  for (const control of [own, pack, mix]) control.addEventListener("change", show);
  show();

  async function order() {
    const words = own.checked ? (await editor?.take())?.text : null;
    if (own.checked && !words) throw new Error(label("no_words"));
    return { fold: fold.checked, words, pack: pack.value || null, mix_deck: mix.checked };
  }

  const logo = { class: "kit-logo", src: assetUrl("web/shell/logo.svg"), alt: "" };
  return {
    art: [h("img", logo), h("img", logo), h("img", logo)],
    contents,
    controls: [
      optionRow(label("fold"), fold, label("fold_hint")),
      optionRow(label("own_words"), own),
      packRow,
      ownList,
      mixRow,
    ],
    order,
    footer: linkButton([icon("clock"), label("timer_link")], "timer"),
  };
}
