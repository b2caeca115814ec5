// What a player is told of a word, a guess or a vote that came too late.

import { describeLateEdits, isEdit } from "../../../tangram/web/stage/late.js";
import { isolated, names } from "../../../tangram/web/stage/people.js";
import { listed, t } from "../../../web/shell/text.js";

/** @import { Action, Screens } from "../../../web/shell/types.js" */
/** @import { View } from "../types.js" */

/** @type {import("../../../tangram/web/stage/late.js").Lateness<View>} */
export const LATE = {
  lost: ({ state }, refused) =>
    withoutReplaced(refused).filter((action) => wouldHaveCounted(action, state)),
  describe: ({ seats }, actions) => describeLate(seats, actions),
};

/** @type {NonNullable<Screens<View>["describeMissed"]>} */
export const describeMissed = (view, actions) => LATE.describe(view, LATE.lost(view, actions));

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
  if (type !== "favourite") return isEdit({ type });
  return round !== state.favourite?.round || artist !== state.favourite?.artist;
}

/**
 * @param {import("../server").SeatInfo[]} seats
 * @param {Action[]} actions
 */
function describeLate(seats, actions) {
  const ofType = (/** @type {string} */ wanted) =>
    withoutReplaced(actions).filter(({ type }) => type === wanted);
  const guesses = ofType("guess").map(({ text, artist }) =>
    t("show-and-tile.late.guess", { guess: isolated(text.trim()), name: names(seats, [artist]) }),
  );
  const [chosen] = ofType("choose");
  const sentences = [
    chosen && t("show-and-tile.late.word", { word: isolated(chosen.word) }),
    describeLateEdits(actions),
    guesses.length &&
      t("show-and-tile.late.guesses", { guesses: listed(guesses), count: guesses.length }),
    ofType("favourite").length && t("show-and-tile.late.favourite"),
  ];
  return sentences.filter(Boolean).join(" ");
}
