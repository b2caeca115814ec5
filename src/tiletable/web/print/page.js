// Downloads a game as a kit to print.

import { service } from "../shell/api.js";
import { loadStyle } from "../shell/assets.js";
import { h } from "../shell/dom.js";
import { optionRow, select, toggle } from "../shell/fields.js";
import { cardText, loadCardText } from "../shell/game-card.js";
import { GAMES } from "../shell/games.js";
import { linkButton, showPage } from "../shell/page.js";
import { LANGUAGES, language, loadText, t } from "../shell/text.js";
import { createDownload, paperSelect } from "./download.js";

/**
 * @param {string} game
 * @param {import("../shell/types.js").Kit} kit
 * @param {() => object} common the choices that count for every kit
 */
function kitCard(game, { art, contents, controls, order }, common) {
  const { title } = GAMES[game];
  const request = async () => service(game, "kit", { ...common(), ...(await order?.()) });
  const label = t("shell/print.download", { game: title });
  return h(
    "section",
    { class: "card stack kit" },
    h("div", { class: "kit-art", "aria-hidden": true }, art),
    h("h2", null, title),
    h("p", { class: "muted" }, contents ?? t(`${game}/kit.card.contents`)),
    h("div", null, controls),
    createDownload(label, request),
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

/**
 * @param {string} game
 * @param {string} path
 */
async function loadLink(game, path) {
  await loadCardText(game);
  return linkButton(cardText(game, "print"), path);
}

/** @param {HTMLElement} root */
export async function open(root) {
  const loading = Object.entries(GAMES).flatMap(([game, { kit }]) =>
    kit ? loadKit(game, kit) : [],
  );
  const linking = Object.entries(GAMES).flatMap(([game, { printPage }]) =>
    printPage ? loadLink(game, printPage) : [],
  );
  const [kits, links] = await Promise.all([
    Promise.all(loading),
    Promise.all(linking),
    loadText("shell/print"),
    loadStyle("web/print/print.css"),
  ]);
  const paper = paperSelect();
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
    ...links,
    ...kits.map(({ kit }) => kit.footer),
  );
}
