// The host's controls for timing: add time, skip a step, and change the timers.

import { openDialog, transient } from "../../../web/shell/dialog.js";
import { button, h } from "../../../web/shell/dom.js";
import { optionRow, select } from "../../../web/shell/fields.js";
import { t } from "../../../web/shell/text.js";
import { createOnwardButton } from "../stage/buttons.js";
import { controlsStep } from "./moderation.js";

/** @import { Table, View } from "../types.js" */

const SECONDS = [30, 45, 60, 90, 120, 180, 300, 600];

/**
 * The choices for a timer, each a value and its label.
 * @param {"build_seconds" | "guess_seconds"} name
 * @returns {[number | "auto" | null, string][]}
 */
export function timerChoices(name) {
  /** @type {(number | "auto" | null)[]} */
  const values = name === "guess_seconds" ? ["auto", ...SECONDS, null] : [...SECONDS, null];
  return values.map((value) => [value, timerLabel(value)]);
}

/** @param {number | "auto" | null} value */
function timerLabel(value) {
  if (value === null) return t("show-and-tile.no_timer");
  return value === "auto" ? t("show-and-tile.auto") : t("show-and-tile.seconds", { count: value });
}

/** @param {Table} table */
export function openTimers(table) {
  /** @param {"build_seconds" | "guess_seconds"} name */
  const row = (name) => {
    const now = table.view.state.timers[name];
    const choices = timerChoices(name);
    if (!choices.some(([value]) => value === now)) choices.push([now, timerLabel(now)]);
    const send = (/** @type {string} */ json) =>
      table.actAsHost({ type: "set_timers", [name]: JSON.parse(json) });
    const options = choices.map(([value, label]) => [JSON.stringify(value), label]);
    return optionRow(t(`show-and-tile.option.${name}`), select(options, JSON.stringify(now), send));
  };
  const dialog = openDialog(
    t("show-and-tile.change_timers"),
    h("p", { class: "muted" }, t("show-and-tile.timers_hint")),
    row("build_seconds"),
    row("guess_seconds"),
  );
  transient(dialog);
}

/**
 * Buttons for a host who has nothing else to do in this step. A busy one finds them in the menu.
 * @param {Table} table
 */
export function createPaceButtons(table) {
  const more = button(t("show-and-tile.add_time"), () =>
    table.actAsHost({ type: "add_time", at: table.view.at }),
  );
  const skip = createOnwardButton(table, "skip", "button");
  skip.node.append(t("show-and-tile.skip"));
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
