// What every screen has: the round, a heading, one line on what to do, the timer, and a foot.

import { h, setText } from "../../../web/shell/dom.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { createTimer } from "../../../web/shell/timer.js";
import { createPaceButtons } from "../host/pace.js";
import { waitingFor } from "./people.js";

/** @typedef {ReturnType<typeof createFrame>} Frame */
/** @import { Table, View } from "../types.js" */

/**
 * Whether the step is about to close and still waits for this player.
 * @param {View} view
 */
const isLastCall = ({ state: { closing, part, finished } }) =>
  closing?.for === "audience" && part === "audience" && !finished;

/**
 * @param {Table} table
 * @param {string} name
 * @param {AbortSignal} signal
 */
export function createFrame(table, name, signal) {
  const progress = h("p", { class: "stage-progress" });
  const title = h("h1", { id: "stage-title", class: "one-line", tabindex: -1 });
  const hint = h("p", { class: "stage-hint", role: "status" });
  const timer = createTimer(table, { silent: name === "reveal", signal });
  // A reveal's few seconds are no emergency, so it shows them as a bar.
  if (name === "reveal") timer.node.classList.add("visually-hidden");
  // A second line would shrink the picture just as the word lands.
  if (name === "reveal" && table.screen) hint.classList.add("one-line");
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
        setText(title, t("show-and-tile.last_call"));
        setText(hint, t(`show-and-tile.last_call.${view.state.step}`));
      } else {
        setText(title, heading);
        setText(hint, view.state.closing ? waitingFor(view) : whatToDo);
      }
    },

    /** @param {View} view */
    update(view) {
      const { round, rounds, step, reveal, closing } = view.state;
      if (isLastCall(view) && !node.classList.contains("last-call")) play("turn");
      node.classList.toggle("last-call", isLastCall(view));
      node.classList.toggle("closing", Boolean(closing));
      const ended = step === "favourite" || step === "over";
      const parts = [
        ended ? "Show & Tile" : t("show-and-tile.round", { round, rounds }),
        reveal && t("show-and-tile.picture_number", { number: reveal.index + 1, of: reveal.count }),
      ];
      setText(progress, parts.filter(Boolean).join(" · "));
      timer.update();
      pace.update(view);
    },
  };
}
