// The board: a grid that takes taps and keys. It knows no rule, only the moves that it is given.

import { fill, h, renderOnChange, svg } from "../../web/shell/dom.js";
import { play } from "../../web/shell/sound.js";
import { t } from "../../web/shell/text.js";
import { toast } from "../../web/shell/toast.js";
import { createChoice } from "./choice.js";
import { tile } from "./pieces.js";
import { isTake, squareOf, tileAt } from "./scene.js";
import { createSquare } from "./square.js";

/** @import { Player, Scene } from "./scene.js" */

const FILES = "abcdefg";
/** @type {Record<string, [number, number]>} files and ranks to move by */
const KEY_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-9, 0],
  End: [9, 0],
  PageUp: [0, 9],
  PageDown: [0, -9],
};

const nameAt = (/** @type {number} */ file, /** @type {number} */ rank) => FILES[file] + (rank + 1);
const placeOf = (/** @type {string} */ name) => [FILES.indexOf(name[0]), Number(name[1]) - 1];

/**
 * The stroke of a pen through squares, in a box with 100 units to a square.
 * @param {string[]} line
 * @param {number} size
 */
export function penStroke(line, size) {
  const points = line
    .map(placeOf)
    .map(([file, rank]) => `${100 * file + 50},${100 * (size - rank) - 56}`);
  const strokes = ["rim", "core"].map((className) =>
    svg("polyline", { class: className, points: points.join(" "), pathLength: 1 }),
  );
  const box = { class: "shiho-line", viewBox: `0 0 ${100 * size} ${100 * size}` };
  return line.length > 0 && svg("svg", { ...box, "aria-hidden": true }, strokes);
}

/**
 * @param {(move: string) => unknown} onMove
 * @param {(seat: number, dots: number, isSecond?: boolean) => DOMRect | undefined} handAt where tiles fly from and to
 */
export function createBoard(onMove, handAt) {
  const keys = h("p", { id: "shiho-keys", hidden: true }, t("shiho.board_keys"));
  const grid = h("div", {
    class: "shiho-grid",
    role: "grid",
    "aria-label": t("shiho.board"),
    "aria-describedby": keys.id,
  });
  const [rim, pen] = [h("div", { "aria-hidden": true }), h("div")];
  const choice = createChoice(onMove);
  const node = h("div", { class: "shiho-board" }, rim, grid, pen, choice.node, keys);
  const drawLine = renderOnChange(pen, penStroke);
  /** @type {Map<string, ReturnType<typeof createSquare>>} */
  const squares = new Map();
  /** @type {Scene | undefined} */
  let shown;

  const movesOn = (/** @type {string} */ name) =>
    shown?.legal.filter((move) => squareOf(move) === name) ?? [];

  /** The grid is one tab stop: the square that had the focus last. */
  function rove(/** @type {string} */ current) {
    for (const { name, button } of squares.values()) button.tabIndex = name === current ? 0 : -1;
  }

  /** @param {ReturnType<typeof createSquare>} square */
  function press({ name, button }) {
    const moves = movesOn(name);
    if (moves.length > 1) return choice.open(button, moves);
    choice.close();
    if (moves.length) return onMove(moves[0]);
    if (!shown?.legal.length) return;
    const dots = (shown.board[name]?.dots ?? 0) + 1;
    toast(dots > 3 ? t("shiho.stack_full") : t("shiho.none_left", { dots }));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} name
   * @param {number} size
   */
  function pressKey(event, name, size) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = KEY_STEPS[event.key];
    if (step) {
      const [file, rank] = placeOf(name).map((at, axis) =>
        Math.max(0, Math.min(size - 1, at + step[axis])),
      );
      squares.get(nameAt(file, rank))?.button.focus();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      const take = movesOn(name).find(isTake);
      if (take) onMove(take);
    } else return;
    event.preventDefault();
  }

  function build(/** @type {number} */ size) {
    const counts = [...Array(size).keys()];
    const cell = (/** @type {string} */ name) => {
      const square = createSquare(name);
      const [file, rank] = placeOf(name);
      squares.set(name, square);
      square.button.classList.toggle("dark", (file + rank) % 2 === 0);
      square.button.onclick = () => press(square);
      square.button.onkeydown = (event) => pressKey(event, name, size);
      square.button.onfocus = () => rove(name);
      return h("div", { role: "gridcell" }, square.button);
    };
    const row = (/** @type {number} */ rank) =>
      h("div", { role: "row" }, ...counts.map((file) => cell(nameAt(file, rank))));
    squares.clear();
    fill(grid, counts.map(row).reverse());
    fill(
      rim,
      h("div", { class: "shiho-files" }, ...counts.map((n) => h("span", null, FILES[n]))),
      h("div", { class: "shiho-ranks" }, ...counts.map((n) => h("span", null, size - n))),
    );
    rove(nameAt(size >> 1, size >> 1));
  }

  /**
   * @param {Scene} before
   * @param {Scene} after
   * @param {readonly Player[]} players
   */
  function animate(before, { last, board, played }, players) {
    if (!last || played <= before.played || played > before.played + players.length) return;
    const [old, now] = [before.board[last.square], board[last.square]];
    const grown = (now?.dots ?? 0) - (old?.dots ?? 0);
    if (Math.abs(grown) !== 1) return;
    const hand = handAt(last.seat, (grown > 0 ? now : old).dots, before.second?.to_move);
    const oldTile = old && tile(tileAt(before, players, last.square).element, old.dots);
    squares.get(last.square)?.fly(grown > 0 ? "in" : "out", hand, oldTile);
    play(grown > 0 ? "place" : "lift");
  }

  /**
   * @param {Scene} scene
   * @param {readonly Player[]} players
   * @param {string} [sent] a move that is on its way, shown faintly
   */
  function show(scene, players, sent) {
    const before = shown;
    shown = scene;
    if (before?.size !== scene.size) build(scene.size);
    if (String(before?.legal) !== String(scene.legal)) choice.close();
    for (const square of squares.values()) square.show(scene, players, sent);
    drawLine(scene.line, scene.size);
    node.classList.toggle("won", scene.line.length > 0);
    node.classList.toggle("live", scene.legal.length > 0);
    if (before?.size === scene.size) animate(before, scene, players);
  }

  const focus = () =>
    [...squares.values()].find(({ button }) => button.tabIndex === 0)?.button.focus();
  return { node, show, focus };
}
