// The home page: join a table, or start one.

import { link } from "../api.js";
import { loadJson, loadStyle } from "../assets.js";
import { fill, h } from "../dom.js";
import { BOT_LEVELS, GAMES } from "../games.js";
import { icon } from "../icons.js";
import { visits } from "../seats.js";
import { recall, remember } from "../storage.js";
import { loadText, t } from "../text.js";
import { codeForm } from "./code-form.js";
import { shihoPoster, tilesPoster } from "./posters.js";
import { askToHost, playBots } from "./start.js";

const VISITS_SHOWN = 4;

/** @param {HTMLElement} root */
export async function open(root) {
  const [tiles, pictures, elements] = await Promise.all([
    loadJson("tangram/web/tiles.json"),
    loadJson("web/shell/home/pictures.json"),
    loadJson("shiho/web/elements.json"),
    loadText("shell/home"),
    loadStyle("web/shell/home/home.css"),
  ]);
  const hero = h(
    "div",
    { class: "hero felt" },
    h(
      "div",
      null,
      h("h1", null, t("shell/home.headline")),
      h("p", { class: "muted" }, t("shell/home.lead")),
    ),
    codeForm(),
    recentTables(),
  );
  const games = h(
    "div",
    { class: "home-games" },
    gameCard("show-and-tile", tilesPoster(tiles, pictures), twoBots(), [
      ["practice", t("shell/home.practice")],
    ]),
    gameCard("shiho", shihoPoster(elements), oneBot(), [
      ["shiho/lesson", t("shell/home.lesson")],
      ["shiho/puzzles", t("shell/home.puzzles")],
      ["shiho/review", t("shell/home.review")],
    ]),
  );
  const paper = h(
    "div",
    { class: "home-more row centre" },
    h("a", { class: "button", href: link("print") }, icon("print"), t("shell/home.print")),
    h("a", { class: "button", href: link("timer") }, icon("clock"), t("shell/home.timer")),
  );
  const credit = h("p", { class: "home-credit muted" }, t("shell/home.credit"));
  fill(root, h("div", { class: "home" }, hero, games, paper, credit));
}

/**
 * @param {string} game
 * @param {Element} poster
 * @param {Element} againstBots
 * @param {string[][]} pages each a path and its label
 */
function gameCard(game, poster, againstBots, pages) {
  const { title } = GAMES[game];
  const links = [[`rules/${game}`, t("shell.rules")], ...pages];
  const host = { class: "button primary big", onclick: () => askToHost(game) };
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
        h("span", { class: "chip" }, t(`shell/home.facts.${game}`)),
      ),
      h("p", null, t(`shell.pitch.${game}`)),
      h("button", host, icon("people"), t("shell/home.host")),
      againstBots,
      h(
        "div",
        { class: "game-links" },
        links.map(([path, label]) => h("a", { href: link(path) }, label)),
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {() => Promise<unknown>} start
 */
function botButton(label, start) {
  const onclick = async () => {
    button.disabled = true;
    await start();
    button.disabled = false;
  };
  const button = h("button", { class: "button", onclick }, icon("bot"), label);
  return button;
}

const twoBots = () =>
  botButton(t("shell/home.two_bots"), () => playBots("show-and-tile", ["hard", "medium"]));

function oneBot() {
  const level = h(
    "select",
    { class: "input", "aria-label": t("shell/home.level"), value: recall("level", "medium") },
    BOT_LEVELS.map((value) => h("option", { value }, t(`shell.level.${value}`))),
  );
  level.onchange = () => remember("level", level.value);
  const button = botButton(t("shell/home.one_bot"), () => playBots("shiho", [level.value]));
  return h("div", { class: "row spread with-level" }, button, level);
}

function recentTables() {
  const links = visits()
    .slice(0, VISITS_SHOWN)
    .map(({ code, game }) =>
      h(
        "a",
        { class: "button", href: link(`t/${code}`) },
        GAMES[game]?.title,
        h("span", { class: "muted" }, code),
      ),
    );
  const label = t("shell/home.recent");
  return (
    links.length > 0 &&
    h("nav", { class: "home-recent row", "aria-label": label }, h("b", null, label), links)
  );
}
