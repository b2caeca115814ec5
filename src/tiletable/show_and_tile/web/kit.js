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

  function show() {
    const custom = own.checked || pack.value !== "";
    ownList.hidden = !own.checked;
    packRow.hidden = own.checked;
    mixRow.hidden = !custom;
    const count = own.checked ? ownCards : custom ? CARDS_IN_PACK : CARDS_IN_DECK;
    // With the deck mixed in, the count depends on the words that both have.
    const counted = count > 0 && !(custom && mix.checked);
    const cards = counted
      ? t("show-and-tile/kit.card.cards", { count })
      : t("show-and-tile/kit.cards");
    setText(contents, t("show-and-tile/kit.card.contents", { cards }));
  }

  const editor = createListEditor("show-and-tile", (list) => {
    ownCards = Math.ceil((list?.words.length ?? 0) / WORDS_ON_A_CARD);
    show();
  });
  ownList.append(h("div", { class: "row" }, editor.uploadButton), editor.node);
  for (const control of [own, pack, mix]) control.addEventListener("change", show);
  show();

  async function order() {
    const words = own.checked ? await editor.take() : null;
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
