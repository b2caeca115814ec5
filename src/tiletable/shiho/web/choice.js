// Asks which is meant, on a square where a tile could be either placed or taken.

import { fill, h } from "../../web/shell/dom.js";
import { icon } from "../../web/shell/icons.js";
import { isTake } from "./scene.js";
import { describeMove } from "./square.js";

/** @param {(move: string) => void} choose */
export function createChoice(choose) {
  const node = h("div", { class: "shiho-choice", role: "group", hidden: true });
  /** @type {HTMLElement | null} */
  let square = null;

  function close() {
    if (node.contains(document.activeElement)) square?.focus();
    node.hidden = true;
    square = null;
  }

  /**
   * @param {HTMLElement} beside the square's button
   * @param {string[]} moves
   */
  function open(beside, moves) {
    if (square === beside) return close();
    square = beside;
    const buttons = moves.map((move) => {
      const onclick = () => {
        close();
        choose(move);
      };
      const props = { class: "button", "data-move": move, onclick };
      return h("button", props, icon(isTake(move) ? "upload" : "plus"), describeMove(move));
    });
    fill(node, buttons).hidden = false;
    node.setAttribute("aria-label", beside.dataset.square ?? "");
    placeBeside(node, beside);
    buttons[0].focus({ preventScroll: true });
  }

  node.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    [...node.querySelectorAll("button")].find((other) => other !== event.target)?.focus();
  });
  return { node, open, close };
}

/**
 * Above the square if there is room, else below, and never off the board.
 * @param {HTMLElement} node
 * @param {HTMLElement} square
 */
function placeBeside(node, square) {
  const board = /** @type {HTMLElement} */ (node.parentElement).getBoundingClientRect();
  const { left, top, bottom, width } = square.getBoundingClientRect();
  const centred = left - board.left + (width - node.offsetWidth) / 2;
  const above = top - board.top - node.offsetHeight - 4;
  node.style.left = `${Math.max(0, Math.min(centred, board.width - node.offsetWidth))}px`;
  node.style.top = `${above >= 0 ? above : bottom - board.top + 4}px`;
}
