// What every screen has: the round, a heading, one line on what to do, the timer, and a foot.

import { h, setText } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { createTimer } from "../../shell/timer.js";

/** @typedef {ReturnType<typeof createFrame>} Frame */

/**
 * @param {import("../types.js").Table} table
 * @param {string} name
 */
export function createFrame(table, name) {
  const progress = h("p", { class: "stage-progress" });
  const title = h("h1", { id: "stage-title", tabindex: -1 });
  const hint = h("p", { class: "stage-hint", role: "status" });
  const timer = createTimer(table, { silent: name === "reveal" });
  const body = h("section", { class: "stage-body", tabindex: 0, "aria-labelledby": title.id });
  const foot = h("div", { class: "stage-foot" });
  const node = h(
    "div",
    { class: table.screen ? "stage-frame felt tv" : "stage-frame", "data-screen": name },
    h("div", { class: "stage-head" }, h("div", null, progress, title, hint), timer.node),
    body,
    foot,
  );
  return {
    node,
    body,
    foot,

    /**
     * @param {string} heading
     * @param {string} whatToDo
     */
    say(heading, whatToDo) {
      setText(title, heading);
      setText(hint, whatToDo);
    },

    /** @param {import("../types.js").View} view */
    update({ state: { round, rounds, step, reveal } }) {
      const ended = step === "favourite" || step === "over";
      const parts = [
        ended ? "Show & Tile" : t("show-and-tile.round", { round, rounds }),
        reveal && t("show-and-tile.picture_number", { number: reveal.index + 1, of: reveal.count }),
      ];
      setText(progress, parts.filter(Boolean).join(" · "));
      timer.update();
    },

    destroy: timer.destroy,
  };
}
