// A finished game on the gallery page: its pictures and its result.

import { createResults, loadGallery } from "../../../tangram/web/stage/gallery.js";
import { galleryModerator } from "../../../tangram/web/stage/moderation.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { loadWords } from "../../../words/web/word.js";
import { createExhibition } from "./exhibition.js";

/** @import { GameRecord } from "../server" */

const STYLES = ["reveal/guess-cards", "gallery/gallery"];

export const load = () =>
  Promise.all([
    loadGallery(),
    loadWords(),
    ...STYLES.map((name) => loadStyle(`show_and_tile/web/${name}.css`)),
  ]);

/** @type {import("../../../web/shell/types.js").Gallery["createRecordView"]} */
export function createRecordView(moderate, signal) {
  const moderator = galleryModerator(moderate);
  const exhibition = createExhibition(moderator, signal);
  const results = createResults();
  const notice = moderator && h("p", { class: "notice" }, t("show-and-tile.gallery.owner"));
  return {
    nodes: [notice, exhibition.node, results.node],
    update(/** @type {GameRecord} */ record) {
      exhibition.show(record);
      results.update(record);
    },
  };
}
