// A game with its tags, as the `import` service answers it: who played, and how it ended.

import { t } from "../../web/shell/text.js";
import { outcomeOfLine } from "./outcome.js";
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
 * "resigned", "timed_out" or "left" if that is how the player's game ended.
 * @param {Line} line
 * @param {number} seat
 */
export const fateOf = (line, seat) => outcomeOfLine(line).fateOf(seat);

/**
 * The last scene with the result, which the board alone may not show, and the words for it.
 * @param {Line} line
 * @param {Scene} last
 * @param {readonly Player[]} players
 */
export function withResult(line, last, players) {
  const { tags } = line;
  if (!tags?.ending) return { scene: last, headline: headlineOf(last, players), why: "" };
  const { result, reasons } = outcomeOfLine(line);
  /** @type {(key: string, seat?: number | null) => string} */
  const about = (key, seat) => t(`shiho.${key}`, { name: players[seat ?? -1]?.name });
  // An imported game may have been given up with no bot in it.
  const why =
    result === "no_winner"
      ? t("shiho/study.not_played_out")
      : reasons.map(({ key, seat }) => about(key, seat)).join(" ");
  const scene = { ...last, turn: null, winner: tags.winner };
  return { scene, headline: about(result, tags.winner), why };
}
