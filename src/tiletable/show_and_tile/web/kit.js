// The game's card on the print page.

import { assetUrl, loadStyle } from "../../web/shell/assets.js";
import { h } from "../../web/shell/dom.js";
import { optionRow, toggle } from "../../web/shell/fields.js";
import { icon } from "../../web/shell/icons.js";
import { linkButton } from "../../web/shell/page.js";
import { readStorage } from "../../web/shell/storage.js";
import { loadText, t } from "../../web/shell/text.js";

/** @returns {Promise<import("../../web/shell/types.js").Kit>} */
export async function createKit() {
  await Promise.all([loadText("words"), loadStyle("show_and_tile/web/cards.css")]);
  const fold = toggle();
  const own = toggle(new URLSearchParams(location.search).get("words") === "kept");
  const box = { class: "input", rows: 6, dir: "auto", spellcheck: "false", autocapitalize: "none" };
  const words = h("textarea", { ...box, value: readStorage("words", "") });
  const list = h("label", { class: "field" }, t("show-and-tile/kit.card.words"), words);
  const showList = () => (list.hidden = !own.checked);
  own.addEventListener("change", showList);
  showList();
  const logo = { class: "kit-logo", src: assetUrl("web/shell/logo.svg"), alt: "" };
  return {
    art: [h("img", logo), h("img", logo), h("img", logo)],
    controls: [
      optionRow(t("show-and-tile/kit.card.fold"), fold, t("show-and-tile/kit.card.fold_hint")),
      optionRow(t("show-and-tile/kit.card.own_words"), own),
      list,
    ],
    order: () => ({ fold: fold.checked, words: own.checked ? words.value : null }),
    footer: linkButton([icon("clock"), t("show-and-tile/kit.card.timer_link")], "timer"),
  };
}
