// The host's buttons that add time and skip a step.

import { confirmed } from "../../../web/shell/dialog.js";
import { button, h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { createOnwardButton } from "./buttons.js";
import { controlsStep } from "./moderation.js";

/** @import { Table, View } from "./types.js" */

/**
 * Asks before it takes the tiles from under somebody's fingers.
 * @param {View} view
 */
function maySkip({ seats, state }) {
  const busy = state.builders.filter((seat) => seats[seat].connected && !state.done.includes(seat));
  if (state.step !== "build" || !busy.length) return true;
  const question = t("tangram/stage.skip_question", { count: busy.length });
  return confirmed(question, t("tangram/stage.skip_yes"), undefined, { isTransient: true });
}

/**
 * Buttons for a host who has nothing else to do in this step. A busy one finds them in the menu.
 * @param {Table} table
 */
export function createPaceButtons(table) {
  const more = button(t("tangram/stage.add_time"), () =>
    table.actAsHost({ type: "add_time", at: table.view.at }),
  );
  const skip = createOnwardButton(table, "skip", "button", () => maySkip(table.view));
  skip.node.append(t("tangram/stage.skip"));
  const node = h("div", { class: "row centre" }, more, skip.node);
  return {
    node,
    /** @param {View} view */
    update(view) {
      const { state } = view;
      skip.update(view);
      node.hidden = !controlsStep(table) || (state.part === "builder" && !state.finished);
      more.hidden = state.seconds_left === null;
    },
  };
}
