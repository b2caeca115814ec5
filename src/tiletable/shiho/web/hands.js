// The players, in the order of their turns, each with the tiles still in hand.

import { avatar } from "../../web/shell/avatar.js";
import { h, renderList, renderOnChange, set } from "../../web/shell/dom.js";
import { icon, nameTag } from "../../web/shell/icons.js";
import { t } from "../../web/shell/text.js";
import { emblem, handTile } from "./pieces.js";
import { elementOf } from "./scene.js";

/** @import { Player, Scene } from "./scene.js" */
/** @typedef {(seat: number) => string} Note a word or two beside the name */
/** @typedef {(seat: number) => Element} Extra a node that stays on the card */

/**
 * @param {import("./pieces.js").Element} element
 * @param {number[]} hand
 */
function pilesOf(element, hand) {
  const [ones, twos, threes] = hand;
  const piles = hand.map((count, level) =>
    h("span", { class: count ? "pile" : "pile spent muted" }, handTile(element, level + 1), count),
  );
  const label = `${t(`shiho.element.${element.name}`)}. ${t("shiho.hand", { ones, twos, threes })}`;
  return h("span", { class: "hand", role: "img", "aria-label": label }, piles);
}

/**
 * @param {Player} player
 * @param {number[][]} hands one for each of their elements
 * @param {string} note
 * @param {boolean} won
 */
function card(player, hands, note, won) {
  const elements = hands.map((_, index) => elementOf(player, index > 0));
  const rows = hands.map((hand, index) => pilesOf(elements[index], hand));
  const who = h(
    "span",
    { class: "who" },
    player.face && avatar(player.face),
    won && icon("crown"),
    nameTag(player.name),
    note && h("small", null, note),
  );
  if (rows.length === 1) return [emblem(player.element), who, rows];
  const pairs = rows.map((row, index) => h("span", null, emblem(elements[index]), row));
  return [who, h("span", { class: "pair" }, pairs)];
}

/** @param {Player} player */
function createRow({ seat }) {
  const node = h("li", { class: "shiho-player", "data-seat": seat });
  const draw = renderOnChange(node, card);
  /** @type {(player: Player, scene: Scene, note: Note, extra?: Extra) => void} */
  const update = (player, scene, note, extra) => {
    const won = scene.winner === seat;
    set(node, {
      "aria-current": scene.turn === seat,
      "data-won": won,
      "data-next":
        scene.turn === seat && scene.second && (scene.second.to_move ? "second" : "first"),
    });
    const hands = [scene.hands[seat], ...(scene.second ? [scene.second.hands[seat]] : [])];
    draw(player, hands, note(seat), won);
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
    node.classList.toggle("pairs", Boolean(scene.second));
    showRows(players, scene, note, extra);
  };

  /**
   * @param {number} seat
   * @param {number} dots
   * @param {boolean} [isSecond]
   */
  function pileAt(seat, dots, isSecond = false) {
    const piles = node.querySelectorAll(`[data-seat="${seat}"] .pile:nth-child(${dots})`);
    return piles[Number(isSecond)]?.getBoundingClientRect();
  }

  return { node, show, pileAt };
}
