// What a board shows, whether it comes from a table's view or from the engine's services.

import { t } from "../../web/shell/text.js";
import { elements } from "./pieces.js";

/** @import { Element } from "./pieces.js" */
/** @import { PositionView, StateView } from "./server" */
/** @typedef {{seat: number, name: string, element: Element}} Player */
/** @typedef {PositionView} Position */
/**
 * @typedef {Pick<StateView, "size" | "board" | "stacks" | "hands" | "turn" | "winner" | "legal"
 *   | "line" | "last" | "played"> & {phase: number, marks?: Record<string, "good" | "bad">}} Scene
 */
/**
 * A game as the services take it. Its players are numbered in the order of their turns.
 * @typedef {import("./server").Line} FullLine
 * @typedef {Pick<FullLine, "players" | "size" | "moves"> & Partial<FullLine>} Line
 */

export const squareOf = (/** @type {string} */ move) => move.slice(-2);
export const isTake = (/** @type {string} */ move) => move.startsWith("^");

/**
 * Players who are known only by their elements.
 * @param {number} count
 * @returns {Player[]}
 */
export const namelessPlayers = (count) =>
  elements
    .slice(0, count)
    .map((element, seat) => ({ seat, element, name: t(`shiho.element.${element.name}`) }));

/**
 * @param {readonly Player[]} players
 * @param {number} seat
 */
export const playerIn = (players, seat) =>
  /** @type {Player} */ (players.find((player) => player.seat === seat));

/**
 * The scene after the moves of `line`, with its stacks open and no move on offer.
 * @param {Line} line
 * @param {Position} position
 * @returns {Scene}
 */
export function sceneOf({ size, players, moves }, position) {
  const tops = Object.entries(position.stacks).map(([square, stack]) => [
    square,
    { seat: stack[stack.length - 1], dots: stack.length },
  ]);
  let index = moves.length - 1;
  while (moves[index] === "pass" || moves[index] === "out") index -= 1;
  const move = moves[index];
  return {
    ...position,
    size,
    board: Object.fromEntries(tops),
    hands: Object.fromEntries(position.hands.entries()),
    turn: position.over ? null : position.turn,
    legal: [],
    last: move ? { seat: index % players, square: squareOf(move), took: isTake(move) } : null,
    played: moves.length,
  };
}

/**
 * The last move in a sentence or two.
 * @param {Scene} scene
 * @param {readonly Player[]} players
 */
export function describeLastMove({ last, board }, players) {
  if (!last) return "";
  const { square } = last;
  const { name } = playerIn(players, last.seat);
  const top = board[square];
  const by = last.late ? "_by_clock" : last.by_bot ? "_by_bot" : "";
  if (!last.took) return t(`shiho.placed${by}`, { name, square, dots: top.dots });
  const uncovered = top && t("shiho.uncovered", { name: playerIn(players, top.seat).name });
  return [t(`shiho.took${by}`, { name, square }), uncovered].filter(Boolean).join(" ");
}
