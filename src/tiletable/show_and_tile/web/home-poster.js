// The picture on the game's card on the home page.

import { fill, h, reducedMotion, svg } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";

const PICTURE_MS = 4500;

/**
 * One set of tiles that keeps becoming something else, with a wrong guess and a right one.
 * @param {{shapes: Record<string, number[][]>, tiles: string[], colours: Record<string, string>, seam: {width: number, colours: Record<string, string>}}} set
 * @param {{word: string, colours: string[], tiles: number[][]}[]} pictures tile, x, y, turn, flipped
 */
export function createPoster(set, pictures) {
  const tiles = set.tiles.map((shape) => {
    const corners = set.shapes[shape];
    const [x, y] = [0, 1].map((i) => corners.reduce((sum, c) => sum + c[i], 0) / corners.length);
    return svg("polygon", { points: corners.map((c) => [c[0] - x, c[1] - y]).join(" ") });
  });
  const mat = svg("svg", { viewBox: "1.1 1.1 7.8 7.8", "stroke-width": set.seam.width }, tiles);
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
      tile.style.stroke = set.seam.colours[colours[flipped ?? 0]];
    });
    fill(
      guesses,
      h("span", { class: "bubble wrong" }, t(`show-and-tile.poster.wrong.${word}`)),
      h("span", { class: "bubble right fit" }, t(`show-and-tile.poster.right.${word}`)),
    );
  }

  showNext();
  if (!reducedMotion()) setInterval(showNext, PICTURE_MS);
  return poster;
}
