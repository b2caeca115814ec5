// Downloads either game as a kit to print.

import { link, service } from "../shell/api.js";
import { assetUrl, loadStyle, saveFile } from "../shell/assets.js";
import { h, setText } from "../shell/dom.js";
import { optionRow } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { showPage } from "../shell/page.js";
import { recall } from "../shell/storage.js";
import { explain, LANGUAGES, language, loadText, t } from "../shell/text.js";
import { elements, emblem, loadElements } from "../../shiho/web/pieces.js";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)$/i;
const SIZES = [3, 4, 5, 6, 7];

/**
 * @param {string[][]} choices each a value and its label
 * @param {string} chosen
 */
function select(choices, chosen) {
  const options = choices.map(([value, label]) => h("option", { value }, label));
  return h("select", { class: "input", value: chosen }, options);
}

const toggle = (checked = false) => h("input", { type: "checkbox", class: "switch", checked });

/**
 * @param {{game: string, title: string, contents: string, art: Node[], controls: Node[]}} kit
 * @param {() => object} order
 */
function kitCard({ game, title, contents, art, controls }, order) {
  const status = h("p", { class: "muted", role: "status" });
  let working = false;

  async function download() {
    if (working) return;
    working = true;
    status.className = "muted";
    setText(status, t("shell/print.working"));
    try {
      const file = await service(game, "kit", order());
      saveFile(file, file.name);
      setText(status, t("shell/print.saved", { file: file.name }));
    } catch (error) {
      status.className = "error";
      setText(status, explain(error));
    }
    working = false;
  }

  const label = t("shell/print.download", { game: title });
  return h(
    "section",
    { class: "card stack kit" },
    h("div", { class: "kit-art", "aria-hidden": true }, art),
    h("h2", null, title),
    h("p", { class: "muted" }, contents),
    h("div", null, controls),
    h("button", { class: "button primary", onclick: download }, icon("download"), label),
    status,
  );
}

/** @param {() => object} common */
function showAndTileKit(common) {
  const fold = toggle();
  const own = toggle(new URLSearchParams(location.search).get("words") === "kept");
  const box = { class: "input", rows: 6, dir: "auto", spellcheck: "false", autocapitalize: "none" };
  const words = h("textarea", { ...box, value: recall("words", "") });
  const list = h("label", { class: "field", hidden: !own.checked }, t("shell/print.words"), words);
  own.addEventListener("change", () => {
    list.hidden = !own.checked;
  });
  const kit = {
    game: "show-and-tile",
    title: "Show & Tile",
    contents: t("shell/print.show_contents"),
    art: [0, 1, 2].map(() => h("img", { src: assetUrl("web/shell/logo.svg"), alt: "" })),
    controls: [
      optionRow(t("shell/print.fold"), fold, t("shell/print.fold_hint")),
      optionRow(t("shell/print.own_words"), own),
      list,
    ],
  };
  const order = () => ({ fold: fold.checked, words: own.checked ? words.value : null });
  return kitCard(kit, () => ({ ...common(), ...order() }));
}

/** @param {() => object} common */
function shihoKit(common) {
  const size = select(
    SIZES.map((side) => [String(side), `${side} × ${side}`]),
    "5",
  );
  const kit = {
    game: "shiho",
    title: "Shiho",
    contents: t("shell/print.shiho_contents"),
    art: elements.map(emblem),
    controls: [optionRow(t("shell/print.size"), size)],
  };
  return kitCard(kit, () => ({ ...common(), size: Number(size.value) }));
}

/** @param {HTMLElement} root */
export async function open(root) {
  await Promise.all([loadText("shell/print"), loadStyle("web/print/print.css"), loadElements()]);
  const papers = Object.entries({ a4: "A4", letter: "Letter" });
  const paper = select(papers, LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  const tongue = select(Object.entries(LANGUAGES), language);
  const bw = toggle();
  const common = () => ({ paper: paper.value, language: tongue.value, bw: bw.checked });
  showPage(
    root,
    t("shell/print.title"),
    h("p", null, t("shell/print.intro")),
    h(
      "div",
      { class: "card kit-choices" },
      optionRow(t("shell/print.paper"), paper),
      optionRow(t("shell/print.language"), tongue),
      optionRow(t("shell/print.bw"), bw, t("shell/print.bw_hint")),
    ),
    h("div", { class: "kits" }, showAndTileKit(common), shihoKit(common)),
    h("a", { class: "button", href: link("timer") }, icon("clock"), t("shell/print.timer_link")),
  );
}
