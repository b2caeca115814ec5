// The home page: join a table, or start one.

import { link } from "../api.js";
import { loadStyle } from "../assets.js";
import { button, fill, h } from "../dom.js";
import { cardText, loadCard, posterOf } from "../game-card.js";
import { GAMES } from "../games.js";
import { icon } from "../icons.js";
import { linkButton } from "../page.js";
import { visits } from "../seats.js";
import { language, loadText, t } from "../text.js";
import { codeForm } from "./code-form.js";

/** @param {HTMLElement} root */
export async function open(root) {
  const games = Object.entries(GAMES);
  await Promise.all([
    ...games.map(([name]) => loadCard(name)),
    loadText("shell/home"),
    loadStyle("web/shell/home/home.css"),
  ]);
  const hero = h(
    "div",
    { class: "hero felt row" },
    h(
      "div",
      null,
      h("h1", null, t("shell/home.headline")),
      h("p", { class: "muted" }, t("shell/home.lead")),
    ),
    codeForm(),
    yourTables(),
  );
  const cards = games.map(([name]) => gameCard(name));
  const tools = games.flatMap(([name, { home }]) =>
    (home?.tools ?? []).map((tool) =>
      linkButton([icon(tool.icon), cardText(name, `link.${tool.path}`)], tool.path),
    ),
  );
  const print = linkButton([icon("print"), t("shell/home.print")], "print");
  const credits = games.map(([name]) => cardText(name, "credit"));
  if (language !== "en") credits.push(t("shell/home.translated"));
  fill(
    root,
    h(
      "div",
      { class: "home" },
      hero,
      h("div", { class: "home-games" }, cards),
      h("div", { class: "home-more row centre" }, print, tools),
      h("p", { class: "home-credit muted" }, credits.join(" ")),
    ),
  );
}

/**
 * The sheets are no part of the first load, and come when a card is first touched.
 * @param {string} game
 */
async function importSheets(game) {
  const sheets = await import("./start.js");
  await sheets.loadSheets(game);
  return sheets;
}

/** @param {string} game */
function gameCard(game) {
  const { title, rules, home = {} } = GAMES[game];
  const links = (home.links ?? []).map((path) => [path, cardText(game, `link.${path}`)]);
  if (rules) links.unshift([`rules/${game}`, t("shell.rules")]);
  const opens = (/** @type {"askToHost" | "askToPlayBots"} */ ask) => async () => {
    const sheets = await importSheets(game);
    // On a slow network there may have been a second tap.
    if (!document.querySelector("dialog[open]")) sheets[ask](game);
  };
  const onpointerover = () => importSheets(game).catch(() => {});
  return h(
    "section",
    { class: "game-card card", "aria-label": title, onpointerover },
    posterOf(game),
    h(
      "div",
      { class: "game-words" },
      h("h2", null, title),
      h("small", null, cardText(game, "facts")),
      h("p", null, cardText(game, "pitch")),
    ),
    h(
      "div",
      { class: "game-ways" },
      button([icon("people"), t("shell/home.host")], opens("askToHost"), "primary"),
      h(
        "div",
        { class: "game-links cluster" },
        !!home.bots &&
          h("button", { onclick: opens("askToPlayBots") }, cardText(game, "play_bots")),
        links.map(([path, label]) => h("a", { href: link(path) }, label)),
      ),
    ),
  );
}

function yourTables() {
  const label = t("shell/home.recent");
  const node = h("nav", { class: "home-recent", "aria-label": label, hidden: true });
  let mounted = false;
  function mount() {
    if (mounted || visits().length === 0) return;
    mounted = true;
    import("./tables.js").then(({ mountTables }) => mountTables(node));
  }
  // The first table may be opened in another tab, or before Back leads here.
  for (const type of ["storage", "pageshow"]) addEventListener(type, mount);
  mount();
  return node;
}
