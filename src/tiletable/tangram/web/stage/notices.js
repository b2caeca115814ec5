// What concerns this player alone, above whichever screen is shown: the game's notice, and what
// they sent too late.

import { h, renderOnChange, setText } from "../../../web/shell/dom.js";
import { iconButton } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { toast } from "../../../web/shell/toast.js";
import { onLate } from "./late.js";

/** @import { Action } from "../../../web/shell/types.js" */
/** @import { Table, View } from "./types.js" */

// The player may be watching the TV, so a notice outlasts a quick run of screens.
const READING_MS = 20_000;

/**
 * @template {View} V
 * @param {Table<V>} table
 * @param {import("./late.js").Lateness<V>} lateness
 * @param {AbortSignal} signal
 */
export function createNotices(table, { lost, describe }, signal) {
  /** @type {Action[]} */
  let late = [];
  let toldAt = 0;
  const own = h("p", { class: "notice hidden-notice" });
  const lateNode = h("div", { class: "notice late-notice" });
  const drawLate = renderOnChange(lateNode, (/** @type {string} */ text) =>
    text ? [h("p", null, text), iconButton("close", t("shell.close"), dismiss)] : null,
  );

  const showLate = () => drawLate(describe(table.view, late));

  function dismiss() {
    late = [];
    showLate();
  }

  onLate((refused) => {
    const actions = lost(table.view, refused);
    if (!actions.length) return;
    // The answer has outlasted the game's screens.
    if (signal.aborted) return void toast(describe(table.view, actions));
    // What is still on show from the same step is part of the same message.
    late = [...late.filter(({ at }) => at === actions[0].at), ...actions];
    toldAt = performance.now();
    showLate();
  });

  return {
    node: h("div", { class: "stage-notices", role: "status" }, own, lateNode),

    /** @param {{notice?: string, passing?: boolean}} scene */
    update({ notice = "", passing }) {
      if (passing) late = [];
      setText(own, passing ? "" : notice);
      showLate();
    },

    /** Call when the screen changes. */
    expire() {
      if (performance.now() - toldAt > READING_MS) dismiss();
    },
  };
}
