// A finished game on the gallery page: each round's solutions or pictures, and the result.

import { createResults, loadGallery } from "../../../tangram/web/stage/gallery.js";
import { galleryModerator } from "../../../tangram/web/stage/moderation.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { h, renderList, set } from "../../../web/shell/dom.js";
import { loadText, t } from "../../../web/shell/text.js";
import { publicStandings } from "../discretion.js";
import { createRound } from "./round.js";

/** @import { GameRecord, RoundResult } from "../server" */

export const load = () =>
  Promise.all([
    loadGallery(),
    loadText("challenge/gallery"),
    loadStyle("challenge/web/task.css"),
    loadStyle("challenge/web/gallery/gallery.css"),
  ]);

/** @type {import("../../../web/shell/types.js").Gallery["createRecordView"]} */
export function createRecordView(moderate, signal) {
  const moderator = galleryModerator(moderate);
  const notice = moderator && h("p", { class: "notice" }, t("challenge/gallery.owner"));
  const empty = h("p", { class: "muted" }, t("challenge/gallery.empty"));
  const rounds = h("div", { class: "exhibition stack" });
  const showRounds = renderList(
    rounds,
    (/** @type {RoundResult} */ { round }) => round,
    (result) => createRound(result, moderator, signal),
  );
  const results = createResults();
  return {
    nodes: [notice, empty, rounds, results.node],
    update(/** @type {GameRecord} */ record) {
      set(empty, { hidden: record.rounds.length > 0 });
      showRounds(record.rounds, record.seats);
      const { seats, standings } = record;
      const shown = moderator ? standings : publicStandings(seats, standings);
      results.update({ ...record, standings: shown });
    },
  };
}
