// Building: the editor, under the whole phrase.

import { mountBuild } from "../../../tangram/web/stage/build.js";
import { t } from "../../../web/shell/text.js";

/** @import { Table } from "../types.js" */

const LONGEST_AT_FULL_SIZE = 24;

/**
 * @param {HTMLElement} holder
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function buildScreen(holder, table, signal) {
  const phrase = table.view.state.prompt?.text ?? "";
  holder.classList.toggle("long-phrase", phrase.length > LONGEST_AT_FULL_SIZE);
  return mountBuild(holder, table, signal, {
    heading: ({ state: { turn, turns } }) => [t("telephone.build.kicker", { turn, turns }), phrase],
    // An empty mat adds no link, and the builder would drop out of the chain without knowing.
    whenEmpty: t("telephone.build.empty"),
  }).update;
}
