// A finished game on the gallery page: every chain in full, the favourites first.

import { loadStage } from "../../../tangram/web/stage/load.js";
import { galleryModerator } from "../../../tangram/web/stage/moderation.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { h, renderList, setText } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { loadSaving } from "./save.js";
import { createStory } from "./story.js";

/** @import { GameRecord } from "../server" */

const STYLES = ["chain/link", "chain/cards", "gallery/gallery"];

export const load = () =>
  Promise.all([
    loadStage(),
    loadSaving(),
    ...STYLES.map((name) => loadStyle(`telephone/web/${name}.css`)),
  ]);

/** @type {import("../../../web/shell/types.js").Gallery["createRecordView"]} */
export function createRecordView(moderate) {
  const moderator = galleryModerator(moderate);
  const notice = moderator && h("p", { class: "notice" }, t("telephone/gallery.owner"));
  const hint = h("p", { class: "muted" });
  const list = h("div", { class: "stories stack" });
  const show = renderList(list, Number, (chain) => createStory(chain, moderator));
  return {
    nodes: [notice, hint, list],
    update(/** @type {GameRecord} */ record) {
      const { chains, favourites } = record;
      setText(hint, chains.length ? t("telephone/gallery.hint") : t("telephone/gallery.empty"));
      show([...new Set([...favourites.map(({ chain }) => chain), ...chains.keys()])], record);
    },
  };
}
