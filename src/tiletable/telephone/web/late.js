// What a player is told of moves that reached the table after their step.

import { describeLateEdits, isEdit } from "../../tangram/web/stage/late.js";
import { isolated } from "../../tangram/web/stage/people.js";
import { t } from "../../web/shell/text.js";

/** @import { Action } from "../../web/shell/types.js" */
/** @import { View } from "./types.js" */

/** @type {import("../../tangram/web/stage/late.js").Lateness<View>} */
export const LATE = {
  lost: ({ state }, actions) =>
    actions.filter((action) => {
      if (action.type === "write") return action.text.trim() !== "";
      return action.type === "favourite" ? action.chain !== state.favourite : isEdit(action);
    }),

  describe(_, actions) {
    const written = actions.filter(({ type }) => type === "write").pop();
    const sentences = [
      written && t("telephone.late.text", { text: isolated(written.text.trim()) }),
      describeLateEdits(actions),
      actions.some(({ type }) => type === "favourite") && t("telephone.late.favourite"),
    ];
    return sentences.filter(Boolean).join(" ");
  },
};

/**
 * @param {View} view
 * @param {Action[]} actions
 */
export const describeMissed = (view, actions) => LATE.describe(view, LATE.lost(view, actions));
