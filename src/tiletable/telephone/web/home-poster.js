// The game's poster: a picture is taken for something else, which is then built.

import { createGlidingTiles, cycle, loadPictures } from "../../tangram/web/poster.js";
import { fill, h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";

/** @returns {Promise<import("../../web/shell/types.js").Poster>} */
export async function loadPoster() {
  const chain = await loadPictures("telephone/web/home-poster");
  return (signal) => {
    const mats = [createGlidingTiles(), createGlidingTiles()];
    const phrases = h("span", { class: "bubbles" });
    /** @param {typeof chain} links */
    function show(...links) {
      for (const [index, mat] of mats.entries()) mat.show(links[index]);
      const [meant, seen] = links.map(({ word }) => t(`telephone/home.poster.${word}`));
      const texts = [meant, t("telephone/home.poster.guess", { phrase: seen })];
      fill(phrases, ...texts.map((text) => h("span", { class: "bubble" }, text)));
    }
    cycle(chain, show, signal);
    return [...mats.map(({ node }) => h("span", { class: "poster-mat" }, node)), phrases];
  };
}
