// The stage behind a game: a colour for its mood, and tiles that drift on a shared screen.

import { loadStyle } from "../../../web/shell/assets.js";
import { h, set, svg } from "../../../web/shell/dom.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { outline } from "../tiles.js";

/** @typedef {"violet" | "blue" | "teal" | "berry" | "rust"} Mood */

/** Each tile's number, its place in percent, and its turn. They keep to the edges. */
const SCATTERED = [
  [0, 3, 22, 20],
  [10, 24, 99, 15],
  [12, 58, 3, 160],
  [1, 97, 80, 200],
  [4, 88, 12, 70],
  [6, 4, 74, 300],
  [13, 68, 96, 40],
  [7, 34, 9, 110],
  [11, 99, 42, 30],
];

/** The styles of all that is in this folder. */
export const loadShow = () =>
  Promise.all(
    ["backdrop", "effects", "cast"].map((name) => loadStyle(`tangram/web/show/${name}.css`)),
  );

/**
 * One tile as an element of its own, which the browser can move without painting it again.
 * @param {number} tile
 * @param {Record<string, string | number>} style
 */
export function looseTile(tile, style) {
  const points = outline({ tile, x: 0, y: 0, turn: 0, flipped: false });
  return h("i", { style }, svg("svg", { viewBox: "-1.5 -1.5 3 3" }, svg("polygon", { points })));
}

/**
 * @param {boolean} drifting
 * @param {AbortSignal} signal
 */
export function createBackdrop(drifting, signal) {
  const tiles = SCATTERED.map(([tile, x, y, turn], index) =>
    looseTile(tile, { left: `${x}%`, top: `${y}%`, "--turn": `${turn}deg`, "--nth": index }),
  );
  const props = { class: drifting ? "backdrop drifting" : "backdrop", "aria-hidden": true };
  const node = h("div", props, tiles);
  /**
   * Colours the whole page, its bar and dialogs included.
   * @param {Mood | null} mood
   */
  function setMood(mood) {
    set(document.body, { "data-mood": mood });
    node.hidden = !mood;
  }
  onAbort(signal, () => setMood(null));
  return { node, setMood };
}
