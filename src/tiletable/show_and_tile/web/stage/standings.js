// The scores between rounds: a list on a phone, and on the TV a column for each figure to stand on.

import { createCast } from "../../../tangram/web/show/cast.js";
import { waitingFigure } from "../../../tangram/web/stage/people.js";
import { scoreboard } from "../../../tangram/web/stage/scoreboard.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { isAway } from "./waiting.js";

/** @import { Score, Seat, Standing } from "../../../tangram/web/stage/types.js" */
/** @import { Table, View } from "../types.js" */

const AUDIENCE_SHOWN = 5;

/**
 * Best first. Equal scores share a place.
 * @param {Score[]} scores
 * @returns {Standing[]}
 */
const ranked = (scores) =>
  scores
    .map((own) => ({ ...own, place: 1 + scores.filter(({ score }) => score > own.score).length }))
    .sort((a, b) => a.place - b.place || a.seat - b.seat);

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
      h("h2", null, t("show-and-tile.audience_of", { count: scores.length })),
      scoreboard(seats, rows, { you }),
    )
  );
}

/** @param {Table} table */
export function createStandings(table) {
  const columns = table.screen ? createCast("standings", t("tangram/stage.scores")) : null;
  const lists = h("div", { class: "stack hide-empty" });
  const drawLists = renderOnChange(
    lists,
    (/** @type {Standing[]} */ rows, /** @type {Score[]} */ audience) => {
      const { seats, state, you } = table.view;
      return [
        !columns && scoreboard(seats, rows, { you, ticked: state.done }),
        audienceBoard(seats, audience, you),
      ];
    },
  );
  return {
    node: h("div", { class: "boards" }, columns?.node, lists),
    /**
     * @param {View} view
     * @param {Score[]} scores
     * @param {Score[]} [audience]
     */
    update(view, scores, audience = []) {
      const { seats, state } = view;
      const rows = ranked(scores);
      drawLists(rows, audience, seats, state.done);
      const most = Math.max(1, ...rows.map(({ score }) => score));
      const figures = rows.map(({ seat, score }) => ({
        ...waitingFigure(view, seat, isAway),
        score,
        height: score / most,
        crowned: score === most,
      }));
      columns?.update(seats, figures);
    },
  };
}
