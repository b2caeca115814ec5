// Each player's winning chances through a game, as stacked bands. It is also the review's slider.

import { fill, h, svg } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";

/** @import { Mistake, Review } from "./server" */

/**
 * Half of the bands are stacked from the bottom and half from the top. The gap is a draw.
 * @param {number[][]} chances
 * @param {readonly import("./scene.js").Player[]} players
 */
function bands(chances, players) {
  const half = Math.ceil(players.length / 2);
  const sum = (/** @type {number[]} */ shares) => shares.reduce((a, b) => a + b, 0);
  return players.map(({ element }, n) => {
    const edge = (/** @type {number} */ split) =>
      chances.map((row, x) => {
        const y = n < half ? 1 - sum(row.slice(0, split)) : sum(row.slice(split));
        return `${x},${y.toFixed(3)}`;
      });
    const points = [...edge(n), ...edge(n + 1).reverse()].join(" ");
    return svg("polygon", { points, fill: element.colour });
  });
}

/**
 * @param {number} length the number of moves
 * @param {(index: number) => void} onSeek
 */
export function createChart(length, onSeek) {
  const span = Math.max(length, 1);
  const across = (/** @type {number} */ index) => `${(100 * index) / span}%`;
  const box = { viewBox: `0 0 ${span} 1`, preserveAspectRatio: "none", "aria-hidden": true };
  const [plot, flags, cursor] = [svg("svg", box), h("div"), h("div", { class: "cursor" })];
  const slider = h("input", {
    type: "range",
    min: 0,
    max: length,
    "aria-label": t("shiho/study.chances"),
    oninput: () => onSeek(slider.valueAsNumber),
  });
  const label = h(
    "div",
    { class: "label row spread", "aria-hidden": true },
    h("span", null, t("shiho/study.chances")),
    h("span", null, t("shiho/study.draw_share")),
  );
  const area = h("div", { class: "area" }, plot, flags, cursor, slider);

  return {
    node: h("div", { class: "shiho-chart" }, label, area),
    /**
     * @param {Review} analysis
     * @param {readonly import("./scene.js").Player[]} players
     */
    draw({ chances, mistakes, decisive }, players) {
      fill(plot, bands(chances, players));
      const flag = (/** @type {Mistake} */ { index }) => {
        const className = index === decisive?.index ? "flag decisive" : "flag";
        return h("div", { class: className, style: { left: across(index) } });
      };
      fill(flags, mistakes.map(flag));
    },
    /**
     * @param {number} index
     * @param {string} words the chances there, for a screen reader
     */
    point(index, words) {
      slider.value = String(index);
      slider.setAttribute("aria-valuetext", words);
      cursor.style.left = across(index);
    },
  };
}
