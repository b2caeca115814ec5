// A game with its tags, as the `import` service answers it: who played, and how it ended.

import { t } from "../../web/shell/text.js";
import { elementCalled, namelessPlayers } from "./scene.js";
import { headlineOf } from "./study.js";

/** @import { Line, Player, Scene } from "./scene.js" */

/**
 * Numbered in the order of their turns.
 * @param {Line} line
 * @param {string} [unnamed] for a player without a name, in place of their element's
 * @returns {Player[]}
 */
export const playersIn = ({ players, tags }, unnamed) =>
  namelessPlayers(players).map((player, seat) => {
    const [element = player.element, second = player.second] = (tags?.elements[seat] ?? []).map(
      elementCalled,
    );
    const known = { ...player, element, second };
    const name = tags?.names[seat] || unnamed || t(`shiho.element.${known.element.name}`);
    return { ...known, name };
  });

/** As in chess, the moves of one round share a number. */
export const moveNumber = (/** @type {Line} */ { players }, /** @type {number} */ index) =>
  Math.floor(index / players) + 1;

/**
 * @param {Line} line
 * @param {number} index of a move
 */
export const madeBy = ({ tags }, index) =>
  tags?.late_moves.includes(index) ? "clock" : tags?.bot_moves.includes(index) ? "bot" : "player";

/**
 * "resigned" or "timed_out" if that is how the player's game ended.
 * @param {Line} line
 * @param {number} seat
 */
export const fateOf = ({ tags }, seat) =>
  tags?.timed_out.includes(seat) ? "timed_out" : tags?.resigned.includes(seat) ? "resigned" : "";

/**
 * The last scene with the result, which the board alone may not show, and the words for it.
 * @param {Line} line
 * @param {Scene} last
 * @param {readonly Player[]} players
 */
export function withResult({ tags }, last, players) {
  const ending = tags?.ending;
  const scene = ending ? { ...last, turn: null, winner: tags.winner } : last;
  const headline = ending === "abandoned" ? t("shiho/study.no_result") : headlineOf(scene, players);
  return { scene, headline, why: ending ? t(`shiho/study.ended.${ending}`) : "" };
}
