// Who has won, and everybody's score.

import { h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { names, person, tick } from "./people.js";

/** @import { Seat, Standing } from "./types.js" */

/**
 * @param {Seat[]} seats
 * @param {number[]} winners
 */
export function headline(seats, winners) {
  if (!winners.length) return t("tangram/stage.over.nobody");
  return t("tangram/stage.over.wins", { names: names(seats, winners), count: winners.length });
}

/**
 * @param {Seat[]} seats
 * @param {(Standing & {gain?: number})[]} rows with the points just won, if those are to show
 * @param {{you?: number | null, ticked?: number[]}} [marks]
 */
export function scoreboard(seats, rows, { you, ticked = [] } = {}) {
  const most = Math.max(1, ...rows.map(({ score }) => score));
  const row = (/** @type {(typeof rows)[0]} */ { seat, score, place, gain }) =>
    h(
      "li",
      { class: seat === you && "you", "data-seat": seat, style: { "--share": score / most } },
      h("span", { class: "place" }, place),
      person(seats, seat),
      ticked.includes(seat) && tick(),
      !!gain && h("small", { class: "gain" }, `+${gain}`),
      h("b", { class: "score" }, score),
    );
  return h(
    "ol",
    { class: "scoreboard plain-list", "aria-label": t("tangram/stage.scores") },
    rows.map(row),
  );
}
