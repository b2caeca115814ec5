// One square of the board: its stack, its marks, its name for a screen reader, and tiles in flight.

import { fill, h, reducedMotion, renderOnChange, set, svg } from "../../web/shell/dom.js";
import { listed, t } from "../../web/shell/text.js";
import { coveredTab, faceTop, picture, stack, tile } from "./pieces.js";
import { elementInFront, isTake, squareOf, tileAt } from "./scene.js";

/** @import { Element } from "./pieces.js" */
/** @import { Player, Scene } from "./scene.js" */

const FLIGHT_MS = 380;
const SIGNS = {
  place: "M-6 0H6M0-6V6",
  take: "M0 6V-6M-5-1L0-6L5-1",
  good: "M-6 0L-2 5L6-5",
  bad: "M-5-5L5 5M5-5L-5 5",
};

export const describeMove = (/** @type {string} */ move) =>
  isTake(move) ? t("shiho.take") : t("shiho.place", { dots: move[0] });

/**
 * @param {keyof typeof SIGNS} kind
 * @param {number} x
 * @param {number} y
 */
const sign = (kind, x, y) =>
  svg(
    "g",
    { class: `shiho-sign ${kind}`, transform: `translate(${x} ${y}) scale(1.15)` },
    svg("circle", { r: 11 }),
    svg("path", { d: SIGNS[kind] }),
  );

/**
 * @param {number} dots
 * @param {string[]} moves
 * @param {"good" | "bad" | undefined} mark
 */
function signs(dots, moves, mark) {
  const y = dots ? faceTop(dots) + 6 : 20;
  const offered = moves.map((move) => {
    if (isTake(move)) return sign("take", 84, y);
    return dots
      ? sign("place", 16, y)
      : svg("circle", { class: "shiho-spot", cx: 50, cy: 50, r: 8 });
  });
  return [...offered, mark && sign(mark, 16, 82)];
}

/** @param {string} name such as "c3" */
export function createSquare(name) {
  const [tiles, tabs, ghost, hints, flying] = [0, 1, 2, 3, 4].map(() => svg("g"));
  set(ghost, { class: "shiho-ghost" });
  const button = h(
    "button",
    { class: "shiho-square", type: "button", tabindex: -1, "data-square": name },
    picture("", tiles, tabs, ghost, hints, flying),
  );
  const drawTiles = renderOnChange(tiles, (/** @type {Element | undefined} */ element, dots) =>
    element ? stack(element, Number(dots)) : null,
  );
  const drawTabs = renderOnChange(tabs, (/** @type {Element[]} */ covered) =>
    covered.map((element, level) => coveredTab(element, level + 1)),
  );
  const drawGhost = renderOnChange(ghost, (/** @type {Element | undefined} */ element, dots) =>
    element ? tile(element, Number(dots)) : null,
  );
  const drawHints = renderOnChange(hints, signs);

  /**
   * @param {Scene} scene
   * @param {readonly Player[]} players
   * @param {string | undefined} sent a move that is on its way
   */
  function show(scene, players, sent) {
    const top = scene.board[name];
    const dots = top?.dots ?? 0;
    const owner = top && tileAt(scene, players, name);
    const covered = (scene.stacks?.[name] ?? [])
      .slice(0, -1)
      .map((_, level) => tileAt(scene, players, name, level + 1));
    const moves = scene.legal.filter((move) => squareOf(move) === name);
    const awaited = sent && squareOf(sent) === name ? sent : undefined;
    const placing = (awaited ? [awaited] : moves).some((move) => !isTake(move));
    const mark = scene.marks?.[name];
    const [isLast, inLine] = [scene.last?.square === name, scene.line.includes(name)];

    drawTiles(owner?.element, dots);
    drawTabs(covered.map((player) => player.element));
    drawGhost(placing ? elementInFront(scene, players) : undefined, dots + 1);
    drawHints(dots, moves, mark);
    const label = [
      name,
      owner ? t("shiho.tile", { name: owner.name, count: dots }) : t("shiho.empty"),
      covered.length && t("shiho.beneath", { names: listed(covered.map((p) => p.name).reverse()) }),
      isLast && t("shiho.mark.last"),
      inLine && t("shiho.mark.line"),
      mark && t(`shiho.mark.${mark}`),
      ...moves.map(describeMove),
    ];
    set(button, {
      "aria-label": label.filter(Boolean).join(", "),
      "aria-disabled": moves.length === 0,
      "data-meaning": `${top?.seat}:${dots}`,
      "data-tile": top && `${top.seat}:${dots}`,
      "data-moves": moves.join(" ") || null,
      "data-last": isLast,
      "data-line": inLine,
      "data-mark": mark,
      "data-sent": awaited && (isTake(awaited) ? "take" : "place"),
    });
  }

  /**
   * Moves a tile between a hand and this square, which already shows where it ends up.
   * @param {"in" | "out"} way
   * @param {DOMRect | undefined} hand
   * @param {SVGElement | undefined} old the tile that showed before, kept until the flight ends
   */
  function fly(way, hand, old) {
    const moved = way === "in" ? tiles.lastElementChild : old;
    if (!moved || reducedMotion()) return;
    const here = button.getBoundingClientRect();
    const scale = 100 / (here.width || 100);
    const [x, y] = hand ? [(hand.x - here.x) * scale, (hand.y - here.y) * scale] : [0, -80];
    const frames = [
      { transform: `translate(${x}px, ${y}px) scale(0.5)`, opacity: 0.3 },
      { transform: "translate(-6px, -22px) scale(1.12)", opacity: 1, offset: 0.7 },
      { transform: "none" },
    ];
    if (way === "out") fill(flying, old);
    else if (old) moved.before(old);
    button.classList.add("in-flight");
    const direction = way === "in" ? "normal" : "reverse";
    moved.animate(frames, { duration: FLIGHT_MS, easing: "ease-out", direction }).onfinish = () => {
      old?.remove();
      button.classList.remove("in-flight");
    };
  }

  return { name, button, show, fly };
}
