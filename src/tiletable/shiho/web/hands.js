// The players, in the order of their turns, each with the tiles still in hand.

import { h, keyed, renderOnChange, set } from "../../web/shell/dom.js";
import { icon, nameTag } from "../../web/shell/icons.js";
import { t } from "../../web/shell/text.js";
import { emblem, handTile } from "./pieces.js";

/** @typedef {import("./scene.js").Player} Player */

/**
 * @param {Player} player
 * @param {number[]} hand
 * @param {string} note
 * @param {boolean} won
 */
function card({ name, element }, hand, note, won) {
  const [ones, twos, threes] = hand;
  const piles = hand.map((count, level) =>
    h("span", { class: count ? "pile" : "pile spent" }, handTile(element, level + 1), count),
  );
  const label = `${t(`shiho.element.${element.name}`)}. ${t("shiho.hand", { ones, twos, threes })}`;
  return [
    emblem(element),
    h(
      "span",
      { class: "who" },
      won && icon("crown"),
      nameTag(name),
      note && h("small", null, note),
    ),
    h("span", { class: "hand", role: "img", "aria-label": label }, piles),
  ];
}

export function createHands() {
  const node = h("ol", { class: "shiho-players plain-list", "aria-label": t("shiho.players") });
  /** @type {WeakMap<Element, (...facts: Parameters<typeof card>) => void>} */
  const drawers = new WeakMap();

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {readonly Player[]} players
   * @param {(seat: number) => string} note a word or two beside the name
   */
  function show(scene, players, note) {
    node.classList.toggle("many", players.length > 4);
    const create = (/** @type {Player} */ { seat }) => {
      const item = h("li", { class: "shiho-player", "data-seat": seat });
      drawers.set(item, renderOnChange(item, card));
      return item;
    };
    /**
     * @param {HTMLElement} item
     * @param {Player} player
     */
    const update = (item, player) => {
      const won = scene.winner === player.seat;
      set(item, { "aria-current": scene.turn === player.seat, "data-won": won });
      drawers.get(item)?.(player, scene.hands[player.seat], note(player.seat), won);
    };
    keyed(node, players, (player) => player.seat, create, update);
  }

  /**
   * @param {number} seat
   * @param {number} dots
   */
  const pileAt = (seat, dots) =>
    node.querySelector(`[data-seat="${seat}"] .pile:nth-child(${dots})`)?.getBoundingClientRect();

  return { node, show, pileAt };
}
