// Building: the editor, under the whole phrase.

import { mountBuild } from "../../../tangram/web/stage/build.js";
import { listen } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";

/** @import { Table, View } from "../types.js" */

const LONGEST_AT_FULL_SIZE = 24;

/**
 * @param {HTMLElement} holder
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function buildScreen(holder, table, signal) {
  const phrase = table.view.state.prompt?.text ?? "";
  holder.classList.toggle("long-phrase", phrase.length > LONGEST_AT_FULL_SIZE);
  const { editor, update } = mountBuild(holder, table, signal, {
    mat: (/** @type {View} */ { state, you }) => state.mats[you ?? 0],
    heading: ({ state: { turn, turns } }) => [t("telephone.build.kicker", { turn, turns }), phrase],
  });

  /**
   * An empty mat adds no link, and the builder would drop out of the chain without knowing.
   * @param {Event} event
   */
  function stopEmptyDone(event) {
    const isDone = event.target instanceof Element && event.target.closest("[data-tool=done]");
    if (!isDone || editor.mat.tiles.length || table.view.state.finished) return;
    event.stopPropagation();
    editor.setNote(t("telephone.build.empty"));
  }

  listen(holder, "click", stopEmptyDone, signal, { capture: true });
  return update;
}
