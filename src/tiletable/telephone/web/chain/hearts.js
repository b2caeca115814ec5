// The votes for a chain.

import { h, svg } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";

/** @import { ChainVotes } from "../server" */

/** A tangram's heart, which no typeface has. */
export const heart = () =>
  svg(
    "svg",
    { class: "icon heart", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: "M12 21 2 11V7l3-3h4l3 3 3-3h4l3 3v4z" }),
  );

/** @param {ChainVotes | undefined} votes */
export const countOf = (votes) => (votes ? votes.seats.length + votes.audience : 0);

/** @param {ChainVotes | undefined} votes */
export function hearts(votes) {
  const count = countOf(votes);
  const label = t("telephone.over.votes", { count });
  const props = { class: "hearts", role: "img", "aria-label": label, hidden: !count };
  return h("span", props, heart(), count);
}
