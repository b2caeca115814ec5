// A player's own moves, which may reach the table after their step has closed.

import { onAbort } from "../../../web/shell/lifetime.js";
import { listed, t } from "../../../web/shell/text.js";
import { toast, toastError } from "../../../web/shell/toast.js";
import { isolated, names } from "./people.js";

/** @import { Action, Screens } from "../../../web/shell/types.js" */
/** @import { Table, View } from "../types.js" */

const TOO_LATE = ["stale", "time_up", "wrong_step"];
const EDITS = ["place", "remove", "arrange"];

/** @type {WeakMap<Table, {unanswered: number, refused: Action[]}>} */
const tallies = new WeakMap();
/** @type {((actions: Action[]) => void) | null} */
let listener = null;

/**
 * Reports the actions that came too late, all at once when the last has been answered.
 * @param {(actions: Action[]) => void} callback
 * @param {AbortSignal} signal
 */
export function onLate(callback, signal) {
  listener = callback;
  onAbort(signal, () => (listener = null));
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
  const lost = lostActions(table.view, tally.refused);
  if (!lost.length) return;
  if (listener) listener(lost);
  else toast(describeLate(table.view.seats, lost));
}

/**
 * @param {View} view
 * @param {Action[]} refused
 */
const lostActions = ({ state }, refused) =>
  withoutReplaced(refused).filter((action) => wouldHaveCounted(action, state));

/** @type {NonNullable<Screens<Table["view"]>["describeMissed"]>} */
export const describeMissed = (view, actions) =>
  describeLate(view.seats, lostActions(view, actions));

/**
 * Leaves out each guess that a later one at the same picture replaces.
 * @param {Action[]} actions
 */
function withoutReplaced(actions) {
  const keyOf = (/** @type {Action} */ action) =>
    action.type === "guess" ? action.artist : action;
  return [...new Map(actions.map((action) => [keyOf(action), action])).values()];
}

/**
 * Whether the table would be any different, had the move come in time.
 * @param {Action} action
 * @param {Partial<import("../server").StateView>} state of another game, if the table has moved on
 */
function wouldHaveCounted({ type, artist, round, text, word }, state) {
  if (type === "guess") return !["", state.guesses?.[artist]].includes(text.trim());
  if (type === "choose") return word !== state.word;
  if (type !== "favourite") return EDITS.includes(type);
  return round !== state.favourite?.round || artist !== state.favourite?.artist;
}

/**
 * @param {import("../server").SeatInfo[]} seats
 * @param {Action[]} actions
 */
export function describeLate(seats, actions) {
  const ofType = (/** @type {string[]} */ ...types) =>
    withoutReplaced(actions).filter(({ type }) => types.includes(type));
  const guesses = ofType("guess").map(({ text, artist }) =>
    t("show-and-tile.late.guess", { guess: isolated(text.trim()), name: names(seats, [artist]) }),
  );
  const [chosen] = ofType("choose");
  const edits = ofType(...EDITS).length;
  const sentences = [
    chosen && t("show-and-tile.late.word", { word: isolated(chosen.word) }),
    edits && t("show-and-tile.late.edits", { count: edits }),
    guesses.length &&
      t("show-and-tile.late.guesses", { guesses: listed(guesses), count: guesses.length }),
    ofType("favourite").length && t("show-and-tile.late.favourite"),
  ];
  return sentences.filter(Boolean).join(" ");
}
