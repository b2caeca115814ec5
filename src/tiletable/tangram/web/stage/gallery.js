// What the galleries of games with pictures and scores have in common.

import { loadStyle } from "../../../web/shell/assets.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { loadStage } from "./load.js";
import { headline, scoreboard } from "./scoreboard.js";

/** @import { Seat, Standing } from "./types.js" */
/** @typedef {{seats: Seat[], standings: Standing[], winners: number[]}} Outcome */

/** The stage, and the styles of a grid of `exhibits`. */
export const loadGallery = () =>
  Promise.all([loadStage(), loadStyle("tangram/web/stage/gallery.css")]);

/** Who won, and the scoreboard. */
export function createResults() {
  const node = h("div", { class: "stack" });
  const draw = renderOnChange(node, (/** @type {Outcome} */ { seats, standings, winners }) => [
    h("h2", null, headline(seats, winners)),
    scoreboard(seats, standings),
  ]);
  return {
    node,
    /** @param {Outcome} record */
    update: ({ seats, standings, winners }) => draw({ seats, standings, winners }),
  };
}
