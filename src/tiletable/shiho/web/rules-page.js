// How to play Shiho: the published rules, then what this project decides.

import { h, svg } from "../../web/shell/dom.js";
import { linkButton, showPage } from "../../web/shell/page.js";
import { loadText, t } from "../../web/shell/text.js";
import { penStroke } from "./board.js";
import { elements, emblem, stack } from "./pieces.js";
import { loadStudy } from "./study.js";

const SHAPES = { I: "b1 b2 b3 b4", L: "b4 b3 b2 c2", S: "a2 b2 b3 c3", "2×2": "b2 b3 c3 c2" };
const TEE = "a3 b3 c3 b2";

/**
 * @param {[number, number]} size columns and rows
 * @param {{x: number, y: number, player: number, dots: number}[]} stacks
 */
function diagram([columns, rows], stacks) {
  const drawn = stacks.map(({ x, y, player, dots }) =>
    svg("g", { transform: `translate(${100 * x} ${100 * y})` }, stack(elements[player], dots)),
  );
  const box = { viewBox: `0 0 ${100 * columns} ${100 * rows}`, "aria-hidden": true };
  return h("div", { class: "shiho-diagram" }, svg("svg", box, drawn));
}

/**
 * @param {string} letter
 * @param {string} names its squares
 * @param {boolean} wins
 */
function shapeFigure(letter, names, wins) {
  const squares = names.split(" ");
  const place = (/** @type {string} */ name) => ({
    x: "abcd".indexOf(name[0]),
    y: 4 - Number(name[1]),
    player: wins ? 1 : 0,
    dots: 1,
  });
  const picture = diagram([4, 4], squares.map(place));
  if (wins) picture.append(penStroke(squares, 4) || "");
  const verdict = t(wins ? "shiho/rules.wins" : "shiho/rules.does_not_win");
  return h("figure", null, picture, h("figcaption", null, `${letter}: ${verdict}`));
}

/** @type {Record<string, () => Node>} */
const FIGURES = {
  "rules.players": () =>
    h(
      "ul",
      { class: "shiho-elements plain-list" },
      elements.map((one) => h("li", null, emblem(one), t(`shiho.element.${one.name}`))),
    ),
  "rules.placing": () => {
    const stacks = [0, 1, 2].map((x) => ({ x, y: 0.1, player: x, dots: x + 1 }));
    return h("div", { class: "shiho-stacking" }, diagram([3, 1.15], stacks));
  },
  "rules.winning": () =>
    h(
      "div",
      { class: "shiho-shapes" },
      Object.entries(SHAPES).map(([letter, names]) => shapeFigure(letter, names, true)),
      shapeFigure("T", TEE, false),
    ),
};

/** @param {HTMLElement} root */
export async function open(root) {
  const [text] = await Promise.all([loadText("shiho/rules"), loadStudy()]);
  const parts = (/** @type {string} */ group) =>
    Object.keys(text)
      .filter((key) => key.startsWith(`${group}.`) && key.endsWith(".title"))
      .map((key) => key.slice(0, -".title".length))
      .flatMap((part) => [
        h("h3", null, text[`${part}.title`]),
        h("p", null, text[`${part}.text`]),
        FIGURES[part]?.(),
      ]);
  const links = ["lesson", "puzzles", "review"].map((page) =>
    linkButton(t(`shiho/study.${page}`), `shiho/${page}`, { primary: page === "lesson" }),
  );
  const card = { class: "card shiho-rules" };
  showPage(
    root,
    text.title,
    h("p", null, text.intro),
    h("div", { class: "row" }, links),
    h("section", card, h("h2", null, text.rules_heading), parts("rules")),
    h(
      "section",
      card,
      h("h2", null, text.decisions_heading),
      h("p", { class: "muted" }, text.decisions_intro),
      parts("decisions"),
    ),
    h("p", { class: "muted" }, text.credit),
  );
}
