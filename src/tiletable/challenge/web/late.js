// What a player is told of moves that reached the table too late.

import { describeLateEdits, isEdit } from "../../tangram/web/stage/late.js";
import { t } from "../../web/shell/text.js";
import { ownSolve } from "./task.js";

/** @import { Action } from "../../web/shell/types.js" */
/** @import { View } from "./types.js" */

const isVote = (/** @type {Action} */ { type }) => type === "vote";

/** @type {import("../../tangram/web/stage/late.js").Lateness<View>} */
export const LATE = {
  // Whoever has solved the outline has lost nothing by a move after that.
  lost: (view, actions) =>
    view.game === "challenge" && ownSolve(view)
      ? []
      : actions.filter((action) => isEdit(action) || isVote(action)),
  describe: (_, actions) =>
    actions.some(isVote) ? t("challenge.vote.late") : describeLateEdits(actions),
};

/** @type {NonNullable<import("../../web/shell/types.js").Screens<View>["describeMissed"]>} */
export const describeMissed = (view, actions) => LATE.describe(view, LATE.lost(view, actions));
