// Hands a game's pictures to another device.

import { h } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { openShare } from "../../../web/shell/share.js";
import { t } from "../../../web/shell/text.js";

/**
 * @param {string} key the gallery's
 * @param {number} number the game's
 */
export function shareButton(key, number) {
  const label = t("show-and-tile.gallery.share");
  const detail = t("show-and-tile.gallery.share_detail");
  const onclick = () => openShare(label, `g/${key}/${number}`, detail);
  return h("button", { class: "button", onclick }, icon("copy"), label);
}
