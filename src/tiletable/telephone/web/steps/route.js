// How far the chains have come, and an example of one for those who have never played.

import { createMat } from "../../../tangram/web/stage/mat.js";
import { loadJson } from "../../../web/shell/assets.js";
import { h } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { createSpeech } from "../chain/link.js";

/** @type {import("../server").Artwork[]} */
let pictures = [];

export async function loadExample() {
  pictures = await loadJson("telephone/web/steps/example.json");
}

/**
 * @param {number} index
 * @param {number} turn
 */
function standingOf(index, turn) {
  if (index + 1 === turn) return "current";
  return index + 1 < turn ? "passed" : "ahead";
}

/**
 * A stop for each link, and a star for the reveal.
 * @param {number} turn
 * @param {number} turns
 */
export function route(turn, turns) {
  const stops = Array.from({ length: turns }, (_, index) =>
    h("li", { class: standingOf(index, turn) }, icon(index % 2 ? "shapes" : "pencil")),
  );
  const props = { class: "route plain-list cluster", "aria-hidden": true };
  return h("ol", { ...props, style: { "--stops": turns + 1 } }, stops, h("li", null, icon("star")));
}

/** @param {number} index */
export function exampleLink(index) {
  if (index % 2) {
    const mat = createMat();
    mat.exhibit({ artwork: pictures[(index - 1) / 2] });
    return mat.node;
  }
  const speech = createSpeech();
  speech.show({ text: t(`telephone.example.phrase.${index / 2 + 1}`) });
  return speech.node;
}

/** @param {number} turn */
export function example(turn) {
  const links = ["write", "build", "describe", "again"].map((what, index) =>
    h(
      "li",
      { class: standingOf(index, turn) },
      h("div", { class: "link-content" }, exampleLink(index)),
      h("p", { class: "fit" }, t(`telephone.example.${what}`)),
    ),
  );
  return h("ol", { class: "example plain-list", "aria-label": t("telephone.example") }, links);
}
