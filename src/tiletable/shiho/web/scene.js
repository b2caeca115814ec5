// What a board shows, whether it comes from a table's view or from the engine's services.

import { t } from "../../web/shell/text.js";
import { elements } from "./pieces.js";

/** @import { Element } from "./pieces.js" */
/** @import { PositionView, StateView } from "./server" */
/** @typedef {Pick<import("./server").SeatInfo, "avatar" | "bot">} Face */
/** @typedef {{seat: number, name: string, element: Element, second?: Element, face?: Face}} Player */
/** @typedef {PositionView} Position */
/**
 * @typedef {Pick<StateView, "size" | "board" | "stacks" | "hands" | "turn" | "winner" | "legal"
 *   | "line" | "last" | "played" | "second"> & {phase: number, marks?: Record<string, "good" | "bad">}} Scene
 */
/**
 * A game as the services take it. Its players are numbered in the order of their turns.
 * @typedef {import("./server").Line} FullLine
 * @typedef {Pick<FullLine, "players" | "size" | "moves"> & Partial<FullLine>} Line
 */

export const squareOf = (/** @type {string} */ move) => move.slice(-2);
export const isTake = (/** @type {string} */ move) => move.startsWith("^");

// Warm colours for one player and cool ones for the other, as in tags.py.
const SECOND_ELEMENTS = ["earth", "wind"];

export const elementCalled = (/** @type {string | undefined} */ wanted) =>
  elements.find(({ name }) => name === wanted);

/**
 * The elements of the player with this rank among the players' seats.
 * @param {number} rank
 */
export const elementsOf = (rank) => ({
  element: elements[rank],
  second: elementCalled(SECOND_ELEMENTS[rank]),
});

/**
 * Players who are known only by their elements.
 * @param {number} count
 * @returns {Player[]}
 */
export const namelessPlayers = (count) =>
  elements.slice(0, count).map((element, seat) => ({
    seat,
    ...elementsOf(seat),
    name: t(`shiho.element.${element.name}`),
  }));

/**
 * @param {readonly Player[]} players
 * @param {number} seat
 */
export const playerIn = (players, seat) =>
  /** @type {Player} */ (players.find((player) => player.seat === seat));

/** @type {(player: Player, isSecond: boolean | undefined) => Element} */
export const elementOf = ({ element, second }, isSecond) => (isSecond && second) || element;

/**
 * Whose a tile is that can be seen, and of which element.
 * @param {Scene} scene
 * @param {readonly Player[]} players
 * @param {string} square
 * @param {number} dots
 */
export function tileAt({ board, stacks, second }, players, square, dots = board[square].dots) {
  const player = playerIn(players, stacks?.[square][dots - 1] ?? board[square].seat);
  const element = elementOf(player, second?.tiles[square]?.includes(dots));
  const name = second ? `${player.name} (${t(`shiho.element.${element.name}`)})` : player.name;
  return { name, element };
}

/**
 * The element of the winning line, or the one to move.
 * @param {Scene} scene
 * @param {readonly Player[]} players
 */
export function elementInFront(scene, players) {
  if (scene.winner === null) {
    if (scene.turn === null) return undefined;
    return elementOf(playerIn(players, scene.turn), scene.second?.to_move);
  }
  if (scene.line.length) return tileAt(scene, players, scene.line[0]).element;
  return playerIn(players, scene.winner).element;
}

/**
 * @param {Position} position
 * @param {number} players how many: elements from this number on are second ones
 * @returns {Scene["second"]}
 */
function secondElements({ stacks, hands, element }, players) {
  if (hands.length === players) return undefined;
  const tiles = Object.entries(stacks).map(([square, stack]) => [
    square,
    stack.flatMap((owner, level) => (owner >= players ? level + 1 : [])),
  ]);
  return {
    to_move: element >= players,
    hands: Object.fromEntries(hands.slice(players).entries()),
    tiles: Object.fromEntries(tiles),
  };
}

/**
 * The scene after the moves of `line`, with its stacks open and no move on offer.
 * @param {Line} line
 * @param {Position} position
 * @returns {Scene}
 */
export function sceneOf({ size, players, moves }, position) {
  const stacks = Object.entries(position.stacks).map(
    ([square, stack]) => /** @type {const} */ ([square, stack.map((owner) => owner % players)]),
  );
  const tops = stacks.map(([square, stack]) => [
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
    stacks: Object.fromEntries(stacks),
    second: secondElements(position, players),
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
export function describeLastMove(scene, players) {
  const { last, board } = scene;
  if (!last) return "";
  const { square } = last;
  const { name } = playerIn(players, last.seat);
  const top = board[square];
  const by = last.late ? "_by_clock" : last.by_bot ? "_by_bot" : "";
  if (!last.took) return t(`shiho.placed${by}`, { name, square, dots: top.dots });
  const uncovered = top && t("shiho.uncovered", { name: tileAt(scene, players, square).name });
  return [t(`shiho.took${by}`, { name, square }), uncovered].filter(Boolean).join(" ");
}
