// The scores between rounds: a list on a phone, and on the TV a column for each figure to stand on.

import { createCast } from "../../../tangram/web/show/cast.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { waitingFigure } from "./people.js";
import { audienceBoard, scoreboard, standingsSoFar } from "./scoreboard.js";

/** @import { Table, View } from "../types.js" */

/** @param {Table} table */
export function createStandings(table) {
  const columns = table.screen ? createCast("standings", t("show-and-tile.scores")) : null;
  const lists = h("div", { class: "stack hide-empty" });
  const drawLists = renderOnChange(lists, () => {
    const { seats, state, you } = table.view;
    return [
      !columns && scoreboard(seats, standingsSoFar(state), { you, ticked: state.done }),
      audienceBoard(seats, state.audience.scores, you),
    ];
  });
  return {
    node: h("div", { class: "boards" }, columns?.node, lists),
    /** @param {View} view */
    update(view) {
      const { seats, state } = view;
      drawLists(seats, state.builders, state.done, state.scores, state.audience.scores);
      const rows = standingsSoFar(state);
      const most = Math.max(1, ...rows.map(({ score }) => score));
      const figures = rows.map(({ seat, score }) => ({
        ...waitingFigure(view, seat),
        score,
        height: score / most,
        crowned: score === most,
      }));
      columns?.update(seats, figures);
    },
  };
}
