// What every screen has: how far the game is, a heading, one line on what to do, the timer, and a foot.

import { h, setText } from "../../../web/shell/dom.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { createTimer } from "../../../web/shell/timer.js";
import { createPaceButtons } from "./pace.js";
import { waitingFor } from "./people.js";

/** @typedef {ReturnType<typeof createFrame>} Frame */
/** @import { Table, View } from "./types.js" */

/**
 * Whether the step is about to close and still waits for this player.
 * @param {View} view
 */
const isLastCall = ({ state: { closing, part, finished } }) =>
  closing?.for === "audience" && part === "audience" && !finished;

/**
 * @param {Table} table
 * @param {{name: string, calm?: boolean}} scene
 * @param {AbortSignal} signal
 */
export function createFrame(table, { name, calm }, signal) {
  let lastCall = "";
  const progress = h("p", { class: "stage-progress" });
  const title = h("h1", { id: "stage-title", class: "one-line", tabindex: -1 });
  const hint = h("p", { class: "stage-hint", role: "status" });
  const timer = createTimer(table, { silent: calm, signal });
  // A few seconds to look at something are no emergency.
  if (calm) timer.node.classList.add("visually-hidden");
  // A second line would shrink the picture while everybody looks at it.
  if (calm && table.screen) hint.classList.add("one-line");
  const body = h("section", { class: "stage-body", tabindex: 0, "aria-labelledby": title.id });
  const foot = h("div", { class: "stage-foot row centre" });
  const pace = createPaceButtons(table);
  const node = h(
    "div",
    { class: table.screen ? "stage-frame tv" : "stage-frame", "data-screen": name },
    h("div", { class: "stage-head row spread" }, h("div", null, progress, title, hint), timer.node),
    body,
    foot,
  );
  return {
    node,
    hint,
    body,
    foot,
    /** The host's buttons, for a screen to put in its foot. */
    pace: pace.node,

    /**
     * While the step is closing, that is said instead.
     * @param {string} heading
     * @param {string} whatToDo
     */
    say(heading, whatToDo) {
      const { view } = table;
      if (isLastCall(view)) {
        setText(title, t("tangram/stage.last_call"));
        setText(hint, lastCall || t("tangram/stage.last_call.hint"));
      } else {
        setText(title, heading);
        setText(hint, view.state.closing ? waitingFor(view) : whatToDo);
      }
    },

    /**
     * @param {View} view
     * @param {{progress?: string, lastCall?: string}} scene
     */
    update(view, scene) {
      lastCall = scene.lastCall ?? "";
      if (isLastCall(view) && !node.classList.contains("last-call")) play("turn");
      node.classList.toggle("last-call", isLastCall(view));
      node.classList.toggle("closing", Boolean(view.state.closing));
      setText(progress, scene.progress ?? "");
      timer.update();
      pace.update(view);
    },
  };
}
