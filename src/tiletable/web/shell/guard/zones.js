// The parts of the screen that take no tap for a moment, and the controls in them.

import { isRepeatable, snapshots } from "./controls.js";

/** @import { Box, Snapshot } from "./controls.js" */
/**
 * @typedef {object} Zone
 * @property {Box[]} boxes
 * @property {number} until
 * @property {Set<Snapshot>} exempt
 * @property {boolean} tapped a finger was here; otherwise a control was
 */

/** Longer than a double tap, and than it takes to stop a finger that is on its way. */
export const BLOCK_MS = 600;
/** Screen readers and test tools take this as "true". Style sheets do not, so nothing flickers. */
const BLOCKED = "True";

/** @type {Zone[]} */
let zones = [];
/** Each blocked control's own `aria-disabled`. @type {Map<HTMLElement, string | null>} */
const blocked = new Map();

/**
 * @param {Box} a
 * @param {Box} b
 */
export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * Blocks taps in `boxes`, except on the `exempt` controls while those stay unchanged.
 * @param {Omit<Zone, "until">} zone
 */
export function blockZone(zone, ms = BLOCK_MS) {
  const now = performance.now();
  const added = { ...zone, until: now + ms };
  // A long press, or a tap that a busy page handles late, is judged by the zones of its time.
  zones = [...zones.filter(({ until }) => until > now - 10 * BLOCK_MS), added];
  // An animation ends even where the page's timers are slowed or stopped.
  document.body.animate(null, ms).onfinish = () => {
    added.until = Math.min(added.until, performance.now());
    markBlocked();
  };
}

/**
 * @param {HTMLElement | null} control
 * @param {Box} box
 * @param {number} time
 */
export function isBlocked(control, box, time) {
  const snapshot = control && snapshots.get(control);
  return zones.some(
    (zone) =>
      time < zone.until &&
      !(snapshot && zone.exempt.has(snapshot)) &&
      zone.boxes.some((added) => overlap(added, box)) &&
      (zone.tapped || !control || !isRepeatable(control)),
  );
}

export function markBlocked() {
  const now = performance.now();
  const due = [...snapshots].filter(([node, { box }]) => isBlocked(node, box, now)).map(([n]) => n);
  for (const [node, own] of blocked) {
    if (due.includes(node)) continue;
    blocked.delete(node);
    if (node.getAttribute("aria-disabled") !== BLOCKED) continue;
    if (own === null) node.removeAttribute("aria-disabled");
    else node.setAttribute("aria-disabled", own);
  }
  for (const node of due) {
    const own = node.getAttribute("aria-disabled");
    if (own === BLOCKED || own === "true") continue;
    blocked.set(node, own);
    node.setAttribute("aria-disabled", BLOCKED);
  }
}
