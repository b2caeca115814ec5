// The layout of every screen: a headline, the board, the hands, and a panel.

import { loadStyle } from "../../web/shell/assets.js";
import { fill, h, renderOnChange, setText } from "../../web/shell/dom.js";
import { nameTag } from "../../web/shell/icons.js";
import { loadText, t } from "../../web/shell/text.js";
import { createBoard } from "./board.js";
import { createHands } from "./hands.js";
import { emblem, loadElements } from "./pieces.js";
import { elementInFront } from "./scene.js";

export const loadStage = () =>
  Promise.all([
    loadText("shiho"),
    loadStyle("shiho/web/board.css"),
    loadStyle("shiho/web/stage.css"),
    loadStyle("shiho/web/hands.css"),
    loadElements(),
  ]);

/**
 * @typedef {object} Caption
 * @property {string} headline
 * @property {string} [name] in the headline, which is kept from reordering the other words
 * @property {string} detail
 * @property {string} [aside] a few words beside the phase
 * @property {import("./hands.js").Note} note
 * @property {import("./hands.js").Extra} [extra]
 * @property {string} [footnote] below everything else
 * @property {string} [sent] a move that is on its way
 */

/**
 * @param {HTMLElement} root
 * @param {(move: string) => unknown} onMove
 * @param {string} [className] a further class
 */
export function createStage(root, onMove, className = "") {
  const hands = createHands();
  const board = createBoard(onMove, hands.pileAt);
  const badge = h("span", { class: "hide-empty" });
  const headline = h("h1", { class: "fit" });
  const detail = h("p", { class: "shiho-detail muted" });
  const phase = h("span", { class: "chip" });
  const aside = h("span", { class: "shiho-aside fit muted", "aria-live": "polite" });
  const facts = h("div", { class: "shiho-facts" }, phase, aside);
  const title = h("div", { class: "shiho-title" }, badge, headline);
  const head = h("div", { class: "shiho-head", role: "status" }, title, detail);
  const panel = h("div", { class: "shiho-panel stack" });
  const footnote = h("p", { class: "shiho-footnote muted one-line hide-empty" });
  const side = h("div", { class: "shiho-side stack" }, facts, hands.node, panel, footnote);
  const node = h("div", { class: `shiho-stage felt ${className}` }, head, board.node, side);
  const drawBadge = renderOnChange(
    badge,
    (/** @type {import("./pieces.js").Element | undefined} */ element) =>
      element ? emblem(element) : null,
  );
  const drawHeadline = renderOnChange(
    headline,
    (/** @type {string} */ text, /** @type {string} */ name) => {
      const at = name ? text.indexOf(name) : -1;
      if (at < 0) return text;
      return [text.slice(0, at), nameTag(name), text.slice(at + name.length)];
    },
  );
  fill(root, node);

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {readonly import("./scene.js").Player[]} players
   * @param {Caption} caption
   */
  function show(scene, players, caption) {
    drawBadge(elementInFront(scene, players));
    drawHeadline(caption.headline, caption.name ?? "");
    setText(detail, caption.detail);
    setText(phase, t("shiho.phase", { phase: scene.phase }));
    setText(aside, caption.aside ?? "");
    setText(footnote, caption.footnote ?? "");
    Object.assign(node.dataset, { phase: scene.phase, played: scene.played });
    hands.show(scene, players, caption.note, caption.extra);
    board.show(scene, players, caption.sent);
  }

  return { node, head, detail, facts, panel, show, focusBoard: board.focus };
}
