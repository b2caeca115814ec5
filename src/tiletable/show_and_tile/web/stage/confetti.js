// A shower of little tiles.

import { h, reducedMotion } from "../../../web/shell/dom.js";

const COLOURS = ["red", "blue", "yellow", "green"];
const LASTS_MS = 4500;

/**
 * @param {HTMLElement} over
 * @param {number} pieces
 */
export function throwConfetti(over, pieces) {
  if (reducedMotion()) return;
  const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", {
      style: {
        left: `${Math.random() * 100}%`,
        background: `var(--${COLOURS[index % COLOURS.length]})`,
        "animation-delay": `${Math.random() * 1.2}s`,
        "animation-duration": `${1.8 + Math.random() * 1.4}s`,
        "--spin": `${Math.random() * 4 - 2}turn`,
      },
    });
  const node = h("div", { class: "confetti" }, Array.from({ length: pieces }, piece));
  over.append(node);
  setTimeout(() => node.remove(), LASTS_MS);
}
