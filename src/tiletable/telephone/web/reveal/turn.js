// A link on the stage: its author's figure, and what they made or a teaser for it.

import { createCast } from "../../../tangram/web/show/cast.js";
import { h, set, setText } from "../../../web/shell/dom.js";
import { createContent } from "../chain/link.js";

/** @import { Delivery, Hiding, Kind } from "../chain/link.js" */
/** @import { Link, Seat } from "../types.js" */

/**
 * @typedef {object} Turn
 * @property {number} index in the chain
 * @property {number} seat
 * @property {Kind} kind
 * @property {Link | null} link null while it is only announced
 * @property {"before" | "now"} place
 * @property {string} [label]
 * @property {"glad" | "sad"} [pose]
 * @property {Delivery} [delivery]
 */

/** @param {Kind} kind */
const createTeaser = (kind) =>
  h(
    "div",
    { class: "teaser", "aria-hidden": true },
    kind === "text" ? [h("i"), h("i"), h("i")] : h("b", null, "?"),
  );

/**
 * @param {Turn} turn
 * @param {Hiding} hiding
 */
export function createTurn({ index, seat, kind }, hiding) {
  const speaker = createCast("speaker");
  const content = createContent(kind, seat, hiding);
  const teaser = createTeaser(kind);
  const caption = h("p", { class: "turn-label one-line hide-empty" });
  const node = h(
    "div",
    { class: index ? `turn ${kind}` : `turn ${kind} opening` },
    speaker.node,
    h("div", { class: "turn-made" }, caption, teaser, content.node),
  );
  /**
   * @param {Turn} turn
   * @param {Seat[]} seats
   */
  function update({ link, place, label = "", pose, delivery }, seats) {
    set(node, { "data-place": place });
    speaker.update(seats, [{ seat, pose }]);
    setText(caption, label);
    teaser.hidden = link !== null;
    content.node.hidden = link === null;
    if (link) content.show(link, seats, delivery);
  }
  return { node, update };
}
