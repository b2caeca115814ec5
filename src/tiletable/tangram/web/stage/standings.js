// The scores between rounds: a list on a phone, and on the TV a column for each figure to stand on.

import { h, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { createCast } from "../show/cast.js";
import { waitingFigure } from "./people.js";
import { audienceBoard, ranked, scoreboard } from "./scoreboard.js";

/** @import { Score, Standing, Table, View } from "./types.js" */

/**
 * @template {View} V
 * @param {Table<V>} table
 * @param {(view: V, seat: number) => boolean} [isAway]
 */
export function createStandings(table, isAway) {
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
     * @param {V} view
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
