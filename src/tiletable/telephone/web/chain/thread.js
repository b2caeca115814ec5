// A chain's links in order, each with its author. It is updated in place.

import { createPerson, person } from "../../../tangram/web/stage/people.js";
import { h, renderList, renderOnChange, set } from "../../../web/shell/dom.js";
import { createContent, kindOf } from "./link.js";

/** @import { Link, Seat } from "../types.js" */

/**
 * A link, or a placeholder for those that are folded away or still to come.
 * @typedef {object} Slot
 * @property {string} key
 * @property {string} className
 * @property {Link} [link]
 * @property {string} [label]
 * @property {number} [seat]
 */
/**
 * @typedef {object} Progress
 * @property {number} [length] of the whole chain
 * @property {(number | undefined)[]} [coming] the next authors
 * @property {boolean[]} [survived] which links still say what the first did
 * @property {number} [staged] the link that is on the stage too
 */

/** As many as fit side by side. */
const SLOTS = 7;
const LEAST_AHEAD = 2;

/**
 * The first link and the latest stay in sight, however long the chain.
 * @param {Link[]} links
 * @param {Progress} progress
 * @returns {Slot[]}
 */
function slotsOf(links, { length = links.length, coming = [], survived = [], staged }) {
  const missing = length - links.length;
  const ahead = Math.min(missing, Math.max(LEAST_AHEAD, SLOTS - links.length));
  const folded = links.length + ahead > SLOTS ? links.length + ahead - SLOTS + 1 : 0;
  /** @type {Slot[]} */
  const slots = links.map((link, index) => {
    const classes = [
      kindOf(link),
      index > 0 && index <= folded && "folded",
      index > 0 && survived[index] && "survived",
      index === staged && "staged",
    ];
    return { key: `${index} ${link.seat}`, className: classes.filter(Boolean).join(" "), link };
  });
  if (folded) slots.splice(1, 0, { key: "gap", className: "gap", label: `+${folded}` });
  for (let nth = 0; nth < ahead; nth++) {
    const isRest = nth === ahead - 1 && missing > ahead;
    const index = links.length + nth;
    // It is as wide as the link that usually comes there, so that the trail stays put.
    const kind = index % 2 || isRest ? "" : "text";
    slots.push({
      key: `ahead ${nth}`,
      className: `to-come ${kind} ${nth ? "" : "current"}`,
      label: isRest ? `+${missing - nth}` : String(index + 1),
      seat: isRest ? undefined : coming[nth],
    });
  }
  return slots;
}

function createPlaceholder() {
  const node = h("li", { "aria-hidden": true });
  const draw = renderOnChange(node, (/** @type {string} */ label, /** @type {Seat[]} */ author) => [
    author.length > 0 && person(author, 0),
    h("b", null, label),
  ]);
  /**
   * @param {Slot} slot
   * @param {Seat[]} seats
   */
  function update({ className, label = "", seat }, seats) {
    node.className = className;
    draw(label, seat === undefined ? [] : [seats[seat]]);
  }
  return { node, update };
}

/**
 * @param {Link} first
 * @param {import("./link.js").Hiding} [hiding]
 */
function createRow(first, hiding) {
  const author = createPerson(first.seat);
  const content = createContent(kindOf(first), first.seat, hiding);
  const node = h("li", null, author.node, content.node);
  /**
   * @param {Slot} slot
   * @param {Seat[]} seats
   */
  function update({ className, link = first }, seats) {
    node.className = className;
    author.update(seats);
    content.show(link, seats);
  }
  return { node, update };
}

/**
 * @param {string} className `trail` lays it out from left to right on a wide screen
 * @param {import("./link.js").Hiding} [hiding]
 */
export function createThread(className, hiding) {
  const node = h("ol", { class: `thread plain-list ${className}` });
  const show = renderList(
    node,
    (/** @type {Slot} */ { key }) => key,
    ({ link }) => (link ? createRow(link, hiding) : createPlaceholder()),
  );
  return {
    node,
    /**
     * @param {Link[]} links
     * @param {Seat[]} seats
     * @param {Progress} [progress]
     */
    update(links, seats, progress = {}) {
      set(node, { style: { "--slots": Math.min(SLOTS, progress.length ?? links.length) } });
      show(slotsOf(links, progress), seats);
    },
  };
}
