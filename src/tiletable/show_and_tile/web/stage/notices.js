// What concerns this player alone, above whichever screen is shown: a picture of theirs that the
// host has hidden, and what they sent too late.

import { h, renderOnChange, setText } from "../../../web/shell/dom.js";
import { iconButton } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { describeLate, onLate } from "./late.js";

/** @import { Action } from "../../../web/shell/types.js" */
/** @import { Table, View } from "../types.js" */

// The player may be watching the TV, so a notice outlasts a quick run of screens.
const READING_MS = 20_000;

/** @param {View} view */
function hiddenNotice({ state: { step, hidden, gallery }, you }) {
  if (step === "favourite" || step === "over") {
    const count = gallery.filter((picture) => picture.hidden && picture.artist === you).length;
    return count ? t("show-and-tile.yours_hidden_in_gallery", { count }) : "";
  }
  return hidden.includes(you ?? -1) ? t("show-and-tile.yours_hidden") : "";
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function createNotices(table, signal) {
  /** @type {Action[]} */
  let late = [];
  let toldAt = 0;
  const hidden = h("p", { class: "notice hidden-notice" });
  const lateNode = h("div", { class: "notice late-notice" });
  const drawLate = renderOnChange(lateNode, (/** @type {string} */ text) =>
    text ? [h("p", null, text), iconButton("close", t("shell.close"), dismiss)] : null,
  );

  /** @param {boolean} [passing] the device is going to someone else, who is not to read these */
  function update(passing = false) {
    if (passing) late = [];
    setText(hidden, passing ? "" : hiddenNotice(table.view));
    drawLate(describeLate(table.view.seats, late));
  }

  function dismiss() {
    late = [];
    update();
  }

  onLate((actions) => {
    // What is still on show from the same step is part of the same message.
    late = [...late.filter(({ at }) => at === actions[0].at), ...actions];
    toldAt = performance.now();
    update();
  }, signal);

  return {
    node: h("div", { class: "stage-notices", role: "status" }, hidden, lateNode),
    update,

    /** Call when the screen changes. */
    expire() {
      if (performance.now() - toldAt > READING_MS) dismiss();
    },
  };
}
