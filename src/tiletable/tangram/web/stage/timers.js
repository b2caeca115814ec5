// The choices for a timer, and the dialog in which the host changes them during a game.

import { openDialog, transient } from "../../../web/shell/dialog.js";
import { h } from "../../../web/shell/dom.js";
import { optionRow, select } from "../../../web/shell/fields.js";
import { t } from "../../../web/shell/text.js";

/** @import { Table } from "./types.js" */
/** @typedef {{name: string, label: string, choices: [unknown, string][]}} Timer */

const SECONDS = [30, 45, 60, 90, 120, 180, 300, 600, null];

/** @param {unknown} seconds */
const timerLabel = (seconds) =>
  seconds === null
    ? t("tangram/stage.no_timer")
    : t("tangram/stage.seconds", { count: Number(seconds) });

/**
 * Each value with its label. Null is no timer.
 * @param {(number | null)[]} [values]
 * @returns {[unknown, string][]}
 */
export const timerChoices = (values = SECONDS) => values.map((value) => [value, timerLabel(value)]);

/**
 * @param {(number | null)[]} [values]
 * @returns {Timer}
 */
export const buildTimer = (values) => ({
  name: "build_seconds",
  label: t("tangram/stage.option.build_seconds"),
  choices: timerChoices(values),
});

/**
 * How long a game with the lobby's options would take.
 * @param {{state: {minutes: number}}} view
 */
export const describeLength = ({ state }) => t("tangram/stage.minutes", { count: state.minutes });

/**
 * @param {Table} table
 * @param {Timer} timer
 */
function timerRow(table, { name, label, choices }) {
  const now = table.view.state.timers[name];
  const options = choices.map(([value, text]) => [JSON.stringify(value), text]);
  if (!choices.some(([value]) => value === now)) options.push([String(now), timerLabel(now)]);
  const send = (/** @type {string} */ json) =>
    table.actAsHost({ type: "set_timers", [name]: JSON.parse(json) });
  return optionRow(label, select(options, JSON.stringify(now), send));
}

/**
 * @param {Table} table
 * @param {Timer[]} timers
 * @returns {import("../../../web/shell/types.js").MenuEntry}
 */
export function timersEntry(table, timers) {
  const label = t("tangram/stage.change_timers");
  function run() {
    const hint = h("p", { class: "muted" }, t("tangram/stage.timers_hint"));
    transient(openDialog(label, hint, ...timers.map((timer) => timerRow(table, timer))));
  }
  return { label, run };
}
