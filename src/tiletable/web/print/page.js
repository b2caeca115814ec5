// Downloads a game as a kit to print.

import { service } from "../shell/api.js";
import { loadStyle } from "../shell/assets.js";
import { button, h, setText } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { optionRow, select, toggle } from "../shell/fields.js";
import { GAMES } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { showPage } from "../shell/page.js";
import { explain, LANGUAGES, language, loadText, t } from "../shell/text.js";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)$/i;

/**
 * @param {string} game
 * @param {import("../shell/types.js").Kit} kit
 * @param {() => object} common the choices that count for every kit
 */
function kitCard(game, { art, contents, controls, order }, common) {
  const { title } = GAMES[game];
  const status = h("p", { class: "muted", role: "status" });
  let working = false;

  async function download() {
    if (working) return;
    working = true;
    status.className = "muted";
    setText(status, t("shell/print.working"));
    try {
      const file = await service(game, "kit", { ...common(), ...(await order?.()) });
      setText(status, t("shell/print.saved", { file: file.name }));
      saveFile(file, file.name, (advice) => {
        status.className = "notice";
        setText(status, advice);
      });
    } catch (error) {
      status.className = "error";
      setText(status, explain(error));
      status.scrollIntoView({ block: "nearest" });
    }
    working = false;
  }

  const label = t("shell/print.download", { game: title });
  return h(
    "section",
    { class: "card stack kit" },
    h("div", { class: "kit-art", "aria-hidden": true }, art),
    h("h2", null, title),
    h("p", { class: "muted" }, contents ?? t(`${game}/kit.card.contents`)),
    h("div", null, controls),
    button([icon("download"), label], download, "primary"),
    status,
  );
}

/**
 * @param {string} game
 * @param {NonNullable<import("../shell/types.js").Manifest["kit"]>} importKit
 */
async function loadKit(game, importKit) {
  const [{ createKit }] = await Promise.all([importKit(), loadText(`${game}/kit`)]);
  return { game, kit: await createKit() };
}

/** @param {HTMLElement} root */
export async function open(root) {
  const loading = Object.entries(GAMES).flatMap(([game, { kit }]) =>
    kit ? loadKit(game, kit) : [],
  );
  const [kits] = await Promise.all([
    Promise.all(loading),
    loadText("shell/print"),
    loadStyle("web/print/print.css"),
  ]);
  const papers = Object.entries({ a4: "A4", letter: "Letter" });
  const paper = select(papers, LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  const kitLanguage = select(Object.entries(LANGUAGES), language);
  const bw = toggle();
  const common = () => ({ paper: paper.value, language: kitLanguage.value, bw: bw.checked });
  showPage(
    root,
    t("shell/print.title"),
    h("p", null, t("shell/print.intro")),
    h(
      "div",
      { class: "card kit-choices" },
      optionRow(t("shell/print.paper"), paper),
      optionRow(t("shell/print.language"), kitLanguage),
      optionRow(t("shell/print.bw"), bw, t("shell/print.bw_hint")),
    ),
    h(
      "div",
      { class: "kits" },
      kits.map(({ game, kit }) => kitCard(game, kit, common)),
    ),
    ...kits.map(({ kit }) => kit.footer),
  );
}
