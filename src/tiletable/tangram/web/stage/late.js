// A player's own moves, which may reach the table after their step has closed.

import { t } from "../../../web/shell/text.js";
import { toastError } from "../../../web/shell/toast.js";

/** @import { Action } from "../../../web/shell/types.js" */
/** @import { Table } from "./types.js" */

/**
 * What a game makes of late moves. The view may be another game's, if the table has moved on.
 * @template V
 * @typedef {object} Lateness
 * @property {(view: V, actions: Action[]) => Action[]} lost those that would have made a difference
 * @property {(view: V, actions: Action[]) => string} describe tells the player of these
 */

const TOO_LATE = ["stale", "time_up", "wrong_step", "already_solved"];

/** @type {WeakMap<Table, {unanswered: number, refused: Action[]}>} */
const tallies = new WeakMap();
/** @type {((actions: Action[]) => void) | null} */
let listener = null;

/**
 * Reports the actions that came too late, all at once when the last has been answered.
 * Replaces the previous callback.
 * @param {(actions: Action[]) => void} callback
 */
export function onLate(callback) {
  listener = callback;
}

/**
 * Sends a move that names its step in `at`. Resolves with any answer.
 * @param {Table} table
 * @param {Action} action
 */
export async function submit(table, action) {
  const tally = tallies.get(table) ?? { unanswered: 0, refused: [] };
  tallies.set(table, tally);
  tally.unanswered += 1;
  try {
    await table.act(action, { quiet: true });
  } catch (/** @type {any} */ error) {
    if (TOO_LATE.includes(error.code)) tally.refused.push(action);
    else if (error.status !== 401) toastError(error);
  }
  tally.unanswered -= 1;
  if (tally.unanswered > 0) return;
  tallies.delete(table);
  if (tally.refused.length) listener?.(tally.refused);
}

/** @param {Action} action */
export const isEdit = ({ type }) => ["place", "remove", "arrange"].includes(type);

/** @param {Action[]} actions */
export function describeLateEdits(actions) {
  const count = actions.filter(isEdit).length;
  return count ? t("tangram/stage.late.edits", { count }) : "";
}
