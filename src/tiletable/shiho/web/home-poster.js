// The game's poster: a board with a winning line.

import { loadJson, loadStyle } from "../../web/shell/assets.js";
import { svg } from "../../web/shell/dom.js";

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

/** @returns {Promise<import("../../web/shell/types.js").Poster>} */
export async function loadPoster() {
  const [elements] = await Promise.all([
    loadJson("shiho/web/elements.json"),
    loadStyle("shiho/web/home-poster.css"),
  ]);
  return () => drawBoard(elements);
}

/** @param {{colour: string, ink: string, symbol: string}[]} elements */
function drawBoard(elements) {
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
  return svg("svg", { viewBox: "-18 -18 536 536" }, wood, squares, stones);
}
