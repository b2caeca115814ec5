// The home page: join a table, or start one.

import { link } from "../api.js";
import { loadStyle } from "../assets.js";
import { button, fill, h } from "../dom.js";
import { GAMES } from "../games.js";
import { icon } from "../icons.js";
import { linkButton } from "../page.js";
import { visits } from "../seats.js";
import { language, loadText, optionalText, t } from "../text.js";
import { codeForm } from "./code-form.js";
import { askToHost, askToPlayBots } from "./start.js";

/** @param {HTMLElement} root */
export async function open(root) {
  const games = Object.entries(GAMES);
  const [posters] = await Promise.all([
    Promise.all(games.map(([, { home }]) => home?.poster?.())),
    ...games.map(([name]) => loadText(name)),
    loadText("shell/home"),
    loadStyle("web/shell/home/home.css"),
    loadStyle("web/shell/home/levels.css"),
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
  const cards = games.map(([name], index) => gameCard(name, posters[index]));
  const tools = games.flatMap(([name, { home }]) =>
    (home?.tools ?? []).map((tool) =>
      linkButton([icon(tool.icon), t(`${name}.link.${tool.path}`)], tool.path),
    ),
  );
  const print = linkButton([icon("print"), t("shell/home.print")], "print");
  const credits = games.map(([name]) => optionalText(`${name}.credit`));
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
 * @param {string} game
 * @param {Element} [poster]
 */
function gameCard(game, poster = plainPoster()) {
  const { title, rules, home = {} } = GAMES[game];
  const links = (home.links ?? []).map((path) => [path, t(`${game}.link.${path}`)]);
  if (rules) links.unshift([`rules/${game}`, t("shell.rules")]);
  const facts = optionalText(`${game}.facts`);
  return h(
    "section",
    { class: "game-card card", "aria-label": title },
    poster,
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row game-title" },
        h("h2", null, title),
        facts && h("span", { class: "chip" }, facts),
      ),
      h("p", null, optionalText(`${game}.pitch`)),
      button([icon("people"), t("shell/home.host")], () => askToHost(game), "primary big"),
      home.bots && button([icon("bot"), t(`${game}.play_bots`)], () => askToPlayBots(game)),
      h(
        "div",
        { class: "game-links cluster" },
        links.map(([path, label]) => h("a", { href: link(path) }, label)),
      ),
    ),
  );
}

const plainPoster = () => h("div", { class: "poster plain", "aria-hidden": true });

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
