// What passes over a screen for a moment: confetti of tiles, and a title card.

import { h, reducedMotion } from "../../../web/shell/dom.js";
import { tileSet } from "../tiles.js";
import { looseTile } from "./backdrop.js";

const COLOURS = ["#ff6b57", "#5aa0f2", "#f8c43a", "#4cd694", "#fffdf7"];
const CONFETTI_MS = 4500;
const TITLE_CARD_MS = 1700;

const between = (/** @type {number} */ low, /** @type {number} */ high) =>
  low + Math.random() * (high - low);

/**
 * @param {HTMLElement} over
 * @param {HTMLElement} node
 * @param {number} ms
 */
function flash(over, node, ms) {
  if (reducedMotion()) return;
  node.setAttribute("aria-hidden", "true");
  over.append(node);
  setTimeout(() => node.remove(), ms);
}

/**
 * @param {number} count
 * @param {() => Record<string, string>} path
 */
const pieces = (count, path) =>
  Array.from({ length: count }, (_, index) =>
    looseTile(index % tileSet.tiles.length, {
      fill: COLOURS[index % COLOURS.length],
      "--spin": `${between(-2, 2)}turn`,
      ...path(),
    }),
  );

/**
 * Tiles rain down.
 * @param {HTMLElement} over
 * @param {number} count
 */
export function throwConfetti(over, count) {
  const rain = pieces(count, () => ({
    left: `${between(0, 100)}%`,
    "animation-delay": `${between(0, 1.2)}s`,
    "animation-duration": `${between(1.8, 3.2)}s`,
  }));
  flash(over, h("div", { class: "confetti rain" }, rain), CONFETTI_MS);
}

/**
 * Tiles fly apart from the middle of `source`.
 * @param {HTMLElement} over
 * @param {Element} source
 * @param {number} count
 */
export function burstConfetti(over, source, count) {
  const [outer, inner] = [over.getBoundingClientRect(), source.getBoundingClientRect()];
  const burst = pieces(count, () => ({
    left: `${inner.left + inner.width / 2 - outer.left}px`,
    top: `${inner.top + inner.height / 2 - outer.top}px`,
    "--across": `${between(-16, 16)}em`,
    "--down": `${between(-7, 12)}em`,
  }));
  flash(over, h("div", { class: "confetti burst" }, burst), CONFETTI_MS);
}

/**
 * Two triangles cover the new screen with its name, and then part.
 * @param {HTMLElement} over
 * @param {string} title
 */
export function showTitleCard(over, title) {
  const half = (/** @type {string} */ which) => h("i", { class: which });
  const words = h("b", { class: "fit" }, title);
  const card = h("div", { class: "title-card" }, half("upper"), half("lower"), words);
  flash(over, card, TITLE_CARD_MS);
}
