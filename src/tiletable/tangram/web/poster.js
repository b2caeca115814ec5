// For a game's poster: one set of tiles that glides from picture to picture.

import { loadJson, loadStyle } from "../../web/shell/assets.js";
import { reducedMotion, svg } from "../../web/shell/dom.js";
import { every } from "../../web/shell/lifetime.js";
import { loadTiles, tileSet } from "./tiles.js";

/** @typedef {{word: string, colours: string[], tiles: number[][]}} Picture tile, x, y, turn, flipped */

const PICTURE_MS = 4500;

/**
 * @param {string} name the path of a poster's .json and .css, without the ending
 * @returns {Promise<Picture[]>}
 */
export async function loadPictures(name) {
  const styles = ["tangram/web/poster.css", `${name}.css`].map(loadStyle);
  const [pictures] = await Promise.all([loadJson(`${name}.json`), loadTiles(), ...styles]);
  return pictures;
}

export function createGlidingTiles() {
  const { shapes, colours: fills, seam } = tileSet;
  const tiles = tileSet.tiles.map((shape) => svg("polygon", { points: shapes[shape].join(" ") }));
  const props = { class: "gliding-tiles", viewBox: "1.1 1.1 7.8 7.8", "stroke-width": seam.width };
  const node = svg("svg", props, tiles);

  /** @param {Picture} picture */
  function show({ colours, tiles: placed }) {
    node.append(...placed.map(([number]) => tiles[number]));
    // A node that has just been restacked glides only after a layout.
    node.getBoundingClientRect();
    tiles.forEach((tile, number) => {
      const [, x = 5, y = 5, turn = 0, flipped] = placed.find(([n]) => n === number) ?? [];
      const size = flipped === undefined ? "0, 0" : `${flipped ? -1 : 1}, 1`;
      tile.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`;
      tile.style.color = fills[colours[flipped ?? 0]];
      tile.style.stroke = seam.colours[colours[flipped ?? 0]];
    });
  }
  return { node, show };
}

/**
 * Shows each picture in turn, for ever. With reduced motion the first one stays.
 * @param {Picture[]} pictures
 * @param {(picture: Picture, next: Picture) => void} show
 * @param {AbortSignal} [signal]
 */
export function cycle(pictures, show, signal) {
  let shown = 0;
  const showNext = () =>
    show(pictures[shown % pictures.length], pictures[++shown % pictures.length]);
  showNext();
  if (!reducedMotion()) every(PICTURE_MS, showNext, signal);
}
