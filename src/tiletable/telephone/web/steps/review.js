// The owner's look at every link before it is passed on.

import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { approveButton } from "../../../tangram/web/stage/review.js";
import { t } from "../../../web/shell/text.js";
import { isBlank } from "../chain/link.js";
import { createThread } from "../chain/thread.js";

/** @type {import("../types.js").Screen} */
export function reviewScreen(table, frame) {
  const links = createThread("under-review", { moderator: moderatorAt(table) });
  frame.body.append(links.node);
  frame.foot.append(approveButton(table));
  return ({ state, seats }) => {
    frame.say(t("telephone.review.title"), t("tangram/stage.review.hint"));
    links.update(state.review?.links.filter((link) => !isBlank(link)) ?? [], seats);
  };
}
