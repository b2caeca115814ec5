// The players, in the order of their turns, each with the tiles still in hand.

import { h, renderList, renderOnChange, set } from "../../web/shell/dom.js";
import { icon, nameTag } from "../../web/shell/icons.js";
import { t } from "../../web/shell/text.js";
import { emblem, handTile } from "./pieces.js";

/** @import { Player, Scene } from "./scene.js" */
/** @typedef {(seat: number) => string} Note a word or two beside the name */
/** @typedef {(seat: number) => Element} Extra a node that stays on the card */

/**
 * @param {Player} player
 * @param {number[]} hand
 * @param {string} note
 * @param {boolean} won
 */
function card({ name, element }, hand, note, won) {
  const [ones, twos, threes] = hand;
  const piles = hand.map((count, level) =>
    h("span", { class: count ? "pile" : "pile spent muted" }, handTile(element, level + 1), count),
  );
  const label = `${t(`shiho.element.${element.name}`)}. ${t("shiho.hand", { ones, twos, threes })}`;
  return [
    emblem(element),
    h(
      "span",
      { class: "who" },
      won && icon("crown"),
      set(nameTag(name), { class: "name shiho-fit" }),
      note && h("small", null, note),
    ),
    h("span", { class: "hand", role: "img", "aria-label": label }, piles),
  ];
}

/** @param {Player} player */
function createRow({ seat }) {
  const node = h("li", { class: "shiho-player", "data-seat": seat });
  const draw = renderOnChange(node, card);
  /** @type {(player: Player, scene: Scene, note: Note, extra?: Extra) => void} */
  const update = (player, scene, note, extra) => {
    const won = scene.winner === seat;
    set(node, { "aria-current": scene.turn === seat, "data-won": won });
    draw(player, scene.hands[seat], note(seat), won);
    if (extra && extra(seat).parentNode !== node) node.append(extra(seat));
  };
  return { node, update };
}

export function createHands() {
  const node = h("ol", { class: "shiho-players plain-list", "aria-label": t("shiho.players") });
  const showRows = renderList(node, ({ seat }) => seat, createRow);

  /** @type {(scene: Scene, players: readonly Player[], note: Note, extra?: Extra) => void} */
  const show = (scene, players, note, extra) => {
    node.classList.toggle("many", players.length > 4);
    showRows(players, scene, note, extra);
  };

  /**
   * @param {number} seat
   * @param {number} dots
   */
  const pileAt = (seat, dots) =>
    node.querySelector(`[data-seat="${seat}"] .pile:nth-child(${dots})`)?.getBoundingClientRect();

  return { node, show, pileAt };
}
