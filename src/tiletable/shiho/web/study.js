// The pages under /shiho/ (review, puzzles, lesson) and what they share: texts and engine calls.

import { link, service } from "../../web/shell/api.js";
import { loadStyle } from "../../web/shell/assets.js";
import { sleep } from "../../web/shell/recovery.js";
import { loadText, t } from "../../web/shell/text.js";
import { isTake, playerIn, squareOf } from "./scene.js";
import { loadStage } from "./stage.js";

/** @import { Line, Player, Position, Scene } from "./scene.js" */
/** @import { Services } from "./server" */

export const loadStudy = () =>
  Promise.all([loadStage(), loadText("shiho/study"), loadStyle("shiho/web/study.css")]);

/**
 * @template {keyof Services} Name
 * @param {Name} name
 * @param {unknown} body
 * @returns {Promise<Services[Name]>}
 */
export const callEngine = (name, body) => service("shiho", name, body);

/**
 * @param {Line} line
 * @returns {Promise<Position>}
 */
export const positionAfter = async (line) =>
  (await callEngine("position", { ...line, first: -1 })).positions[0];

/**
 * The start, and the position after each move. A long game takes several calls.
 * @param {Line} line
 */
export async function positionsOf(line) {
  /** @type {Position[]} */
  const positions = [];
  while (positions.length <= line.moves.length) {
    positions.push(
      ...(await callEngine("position", { ...line, first: positions.length })).positions,
    );
  }
  return positions;
}

/**
 * @param {Line} line
 * @param {string[]} moves
 * @returns {Line}
 */
export const extended = (line, ...moves) => ({ ...line, moves: [...line.moves, ...moves] });

const REPLY_MS = 700;

/** Long enough to see one's own move land before the reply. */
export const pauseBeforeReply = () => sleep(REPLY_MS);

/**
 * Who won, or who is to move.
 * @param {Scene} scene
 * @param {readonly Player[]} players
 */
export function headlineOf({ winner, turn }, players) {
  if (winner !== null) return t("shiho.wins", { name: playerIn(players, winner).name });
  if (turn === null) return t("shiho.drawn");
  return t("shiho.their_turn", { name: playerIn(players, turn).name });
}

/** A move as words to put in a sentence. */
export const moveInWords = (/** @type {string} */ move) =>
  t(`shiho/study.move.${isTake(move) ? "take" : "place"}`, {
    dots: move[0],
    square: squareOf(move),
  });

/**
 * @param {HTMLElement} root
 * @param {string[]} pathParts
 */
export async function open(root, pathParts) {
  await loadStudy();
  switch (pathParts[pathParts.length - 1]) {
    case "lesson":
      return (await import("./lesson.js")).openLesson(root);
    case "puzzles":
      return (await import("./puzzles.js")).openPuzzles(root);
    case "review":
      return (await import("./review-page.js")).openReview(root);
    default:
      return location.replace(link("rules/shiho"));
  }
}
