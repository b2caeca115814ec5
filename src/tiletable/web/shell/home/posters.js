// Each game in a picture.

import { h, reducedMotion, svg } from "../dom.js";
import { t } from "../text.js";

const PICTURE_MS = 4500;

/**
 * One set of tiles that keeps becoming something else, with a wrong guess and a right one.
 * @param {{shapes: Record<string, number[][]>, tiles: string[], colours: Record<string, string>}} set
 * @param {{word: string, colours: string[], tiles: number[][]}[]} pictures tile, x, y, turn, flipped
 */
export function tilesPoster(set, pictures) {
  const tiles = set.tiles.map((shape) => {
    const corners = set.shapes[shape];
    const [x, y] = [0, 1].map((i) => corners.reduce((sum, c) => sum + c[i], 0) / corners.length);
    return svg("polygon", { points: corners.map((c) => [c[0] - x, c[1] - y]).join(" ") });
  });
  const mat = svg("svg", { viewBox: "1.1 1.1 7.8 7.8" }, tiles);
  const guesses = h("div");
  const poster = h("div", { class: "poster tiles", "aria-hidden": true }, mat, guesses);
  let shown = 0;

  function showNext() {
    const { word, colours, tiles: placed } = pictures[shown++ % pictures.length];
    mat.append(...placed.map(([number]) => tiles[number]));
    // A node that has just been restacked glides only after a layout.
    mat.getBoundingClientRect();
    tiles.forEach((tile, number) => {
      const [, x = 5, y = 5, turn = 0, flipped] = placed.find(([n]) => n === number) ?? [];
      const size = flipped === undefined ? "0, 0" : `${flipped ? -1 : 1}, 1`;
      tile.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`;
      tile.style.color = set.colours[colours[flipped ?? 0]];
    });
    guesses.replaceChildren(
      h("span", { class: "bubble wrong" }, t(`shell/home.wrong.${word}`)),
      h("span", { class: "bubble right" }, t(`shell/home.right.${word}`)),
    );
  }

  showNext();
  if (!reducedMotion()) setInterval(showNext, PICTURE_MS);
  return poster;
}

// Column, row, element and dots. The first four make a winning line.
const STONES = [
  [1, 2, 0, 1],
  [2, 2, 0, 3],
  [2, 1, 0, 2],
  [3, 1, 0, 1],
  [1, 1, 1, 2],
  [3, 2, 1, 1],
  [2, 3, 2, 1],
  [4, 2, 2, 2],
  [2, 0, 1, 1],
  [0, 3, 4, 1],
  [4, 0, 3, 1],
];

/** @param {{colour: string, ink: string, symbol: string}[]} elements */
export function shihoPoster(elements) {
  const squares = Array.from({ length: 25 }, (_, n) =>
    svg("rect", {
      x: (n % 5) * 100 + 5,
      y: Math.floor(n / 5) * 100 + 5,
      width: 90,
      height: 90,
      rx: 12,
      fill: "#c99a5b",
    }),
  );
  const stones = STONES.map(([column, row, element, dots], index) => {
    const { colour, ink, symbol } = elements[element];
    const face = { width: 80, height: 78, rx: 14, fill: colour };
    return svg(
      "g",
      { transform: `translate(${column * 100 + 10} ${row * 100 + 12 - 4 * dots})`, fill: ink },
      svg("rect", { ...face, y: 4 + 4 * dots, fill: "#3a2410" }),
      svg("rect", { ...face, class: index < 4 && "winning" }),
      svg("path", { d: symbol, transform: "translate(17 8) scale(.46)" }),
      Array.from({ length: dots }, (_, n) =>
        svg("circle", { cx: 47 - 7 * dots + 14 * n, cy: 66, r: 4.5 }),
      ),
    );
  });
  const wood = svg("rect", { x: -18, y: -18, width: 536, height: 536, rx: 30, fill: "#e3bb7e" });
  const board = svg("svg", { viewBox: "-18 -18 536 536" }, wood, squares, stones);
  return h("div", { class: "poster stones", "aria-hidden": true }, board);
}
