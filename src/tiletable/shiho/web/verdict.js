// The review in words: what happened at a move, and what decided the game.

import { t } from "../../web/shell/text.js";
import { fateOf, madeBy, moveNumber } from "./kept-game.js";
import { describeLastMove } from "./scene.js";
import { moveInWords } from "./study.js";

/** @import { Line, Player, Scene } from "./scene.js" */
/** @import { Mistake, Review } from "./server" */

/**
 * @param {Line} line
 * @param {number} index of the move
 * @param {Scene} scene after it
 * @param {readonly Player[]} players
 */
export function describeMove(line, index, scene, players) {
  if (index < 0) return "";
  const [move, seat] = [line.moves[index], index % line.players];
  const { name } = players[seat];
  const hasLeft = line.moves.some(
    (each, n) => each === "out" && n <= index && n % line.players === seat,
  );
  const fate = fateOf(line, seat);
  if (hasLeft) return t(fate ? `shiho.dropped.${fate}` : "shiho/study.is_out", { name });
  if (move === "pass") return t("shiho.passed", { name });
  const by = madeBy(line, index);
  const last = scene.last && { ...scene.last, late: by === "clock", by_bot: by === "bot" };
  return describeLastMove({ ...scene, last }, players);
}

/**
 * @param {Line} line
 * @param {Mistake} mistake
 * @param {readonly Player[]} players
 */
export const describeMistake = (line, { index, move, better, player }, players) =>
  t(`shiho/study.mistake.${madeBy(line, index)}`, {
    move: moveInWords(move),
    better: moveInWords(better),
    name: players[player].name,
  });

/**
 * The move that lost the game or, if it was not lost on the board, the one that cost most.
 * @param {Line} line
 * @param {Review} analysis
 * @param {boolean} wonByLine
 * @param {readonly Player[]} players
 * @returns {{text: string, index?: number}}
 */
export function verdictOf(line, { decisive, mistakes }, wonByLine, players) {
  if (wonByLine && !decisive) return { text: t("shiho/study.no_decisive") };
  const worst = decisive ?? [...mistakes].sort((a, b) => b.loss - a.loss)[0];
  if (!worst) return { text: t("shiho/study.no_mistakes") };
  const { index, player } = worst;
  const key = `${decisive ? "decisive" : "worst"}.${madeBy(line, index)}`;
  const culprit = { name: players[player].name, number: moveNumber(line, index) };
  return { text: t(`shiho/study.${key}`, culprit), index };
}
