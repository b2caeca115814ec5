// A finished game on the gallery page: its pictures and its result.

import { loadStage } from "../../../tangram/web/stage/load.js";
import { galleryModerator } from "../../../tangram/web/stage/moderation.js";
import { headline, scoreboard } from "../../../tangram/web/stage/scoreboard.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { loadWords } from "../../../words/web/word.js";
import { createExhibition } from "./exhibition.js";

/** @import { GameRecord } from "../server" */

const STYLES = ["reveal/guess-cards", "gallery/gallery"];

export const load = () =>
  Promise.all([
    loadStage(),
    loadWords(),
    ...STYLES.map((name) => loadStyle(`show_and_tile/web/${name}.css`)),
  ]);

/** @type {import("../../../web/shell/types.js").Gallery["createRecordView"]} */
export function createRecordView(moderate, signal) {
  const moderator = galleryModerator(moderate);
  const exhibition = createExhibition(moderator, signal);
  const results = h("div", { class: "stack" });
  const drawResults = renderOnChange(
    results,
    (/** @type {Pick<GameRecord, "seats" | "standings" | "winners">} */ outcome) => [
      h("h2", null, headline(outcome.seats, outcome.winners)),
      scoreboard(outcome.seats, outcome.standings),
    ],
  );
  const notice = moderator && h("p", { class: "notice" }, t("show-and-tile.gallery.owner"));
  return {
    nodes: [notice, exhibition.node, results],
    update(/** @type {GameRecord} */ record) {
      const { seats, standings, winners } = record;
      exhibition.show(record);
      drawResults({ seats, standings, winners });
    },
  };
}
