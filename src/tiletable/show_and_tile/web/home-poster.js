// The game's poster: a picture, with a wrong guess and a right one.

import { createGlidingTiles, cycle, loadPictures } from "../../tangram/web/poster.js";
import { fill, h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";

/** @returns {Promise<import("../../web/shell/types.js").Poster>} */
export async function loadPoster() {
  const pictures = await loadPictures("show_and_tile/web/home-poster");
  return (signal) => {
    const mat = createGlidingTiles();
    const guesses = h("span", { class: "bubbles" });
    /** @type {(kind: string, word: string) => HTMLElement} */
    const guess = (kind, word) =>
      h("span", { class: `bubble ${kind}` }, t(`show-and-tile/home.poster.${kind}.${word}`));
    /** @param {typeof pictures[0]} picture */
    function show(picture) {
      mat.show(picture);
      fill(guesses, guess("wrong", picture.word), guess("right", picture.word));
    }
    cycle(pictures, show, signal);
    return [mat.node, guesses];
  };
}
