// The host's entries in the menu of the bar.

import { confirmed } from "../../../web/shell/dialog.js";
import { t } from "../../../web/shell/text.js";
import { hasFullControl } from "./moderation.js";

/** @import { MenuEntry } from "../../../web/shell/types.js" */
/** @import { Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {string} detail
 */
async function endEarly(table, detail) {
  if (await confirmed(t("tangram/stage.end_question"), t("tangram/stage.end"), detail)) {
    table.actAsHost({ type: "end" });
  }
}

/**
 * Adding time, skipping, the game's own entries, and ending the game.
 * @param {Table} table
 * @param {MenuEntry[]} own
 * @param {string} endDetail what ending the game now would mean
 * @param {{hasPace?: boolean}} [step] without it, adding time and skipping are not offered
 * @returns {MenuEntry[]}
 */
export function hostMenu(table, own, endDetail, { hasPace = true } = {}) {
  const { status, state, at } = table.view;
  // While a teacher's pause lasts, a stand-in may do nothing at all.
  if (status !== "playing" || !table.may("pause")) return [];
  const entry = (/** @type {"add_time" | "skip"} */ type) => ({
    label: t(`tangram/stage.${type}`),
    run: () => table.actAsHost({ type, at }),
  });
  const end = {
    label: t("tangram/stage.end"),
    run: () => endEarly(table, endDetail),
    danger: true,
  };
  return [
    ...(!hasPace || state.seconds_left === null ? [] : [entry("add_time")]),
    // Skipping a review would approve all of it, which only the review's own button may do.
    ...(!hasPace || state.review ? [] : [entry("skip")]),
    ...own,
    ...(hasFullControl(table) ? [end] : []),
  ];
}
