// The standings of the builders, and of the audience.

import { h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { names, person, tick } from "./people.js";

/** @import { Score, Seat, Standing } from "./types.js" */

const AUDIENCE_SHOWN = 5;

/**
 * Best first. Equal scores share a place.
 * @param {Score[]} scores
 * @returns {Standing[]}
 */
export const ranked = (scores) =>
  scores
    .map((own) => ({ ...own, place: 1 + scores.filter(({ score }) => score > own.score).length }))
    .sort((a, b) => a.place - b.place || a.seat - b.seat);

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

/**
 * The audience's top scores, and this player's own.
 * @param {Seat[]} seats
 * @param {Score[]} scores
 * @param {number | null} you
 */
export function audienceBoard(seats, scores, you) {
  const rows = ranked(scores).filter(
    ({ seat, score }, index) => (index < AUDIENCE_SHOWN && score > 0) || seat === you,
  );
  return (
    rows.length > 0 &&
    h(
      "div",
      { class: "audience-board" },
      h("h2", null, t("tangram/stage.audience_of", { count: scores.length })),
      scoreboard(seats, rows, { you }),
    )
  );
}
