// The parts of the screen that take no tap for a moment, and the controls that this holds.

import { isRepeatable, sightings } from "./controls.js";

/** @typedef {import("./controls.js").Box} Box */
/**
 * @typedef {object} Zone
 * @property {Box[]} boxes
 * @property {number} until
 * @property {Set<import("./controls.js").Sighting>} spared
 * @property {boolean} tapped a finger was here; otherwise a control was
 */

/** Longer than a double tap, and than it takes to stop a finger that is on its way. */
export const HOLD_MS = 600;
/** Screen readers and test tools take this as "true". Style sheets do not, so nothing flickers. */
const HELD = "True";

/** @type {Zone[]} */
let zones = [];
/** Each held control's own `aria-disabled`. @type {Map<HTMLElement, string | null>} */
const held = new Map();

/**
 * @param {Box} a
 * @param {Box} b
 */
export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * Closes `boxes` to all but the controls in `spared`, and to those too once they change.
 * @param {Omit<Zone, "until">} zone
 */
export function closeZone(zone, ms = HOLD_MS) {
  const now = performance.now();
  const closed = { ...zone, until: now + ms };
  // A long press, or a tap that a busy page hears of late, is judged by the zones of its time.
  zones = [...zones.filter(({ until }) => until > now - 10 * HOLD_MS), closed];
  // An animation ends even where the page's timers are slowed or stopped.
  document.body.animate(null, ms).onfinish = () => {
    closed.until = Math.min(closed.until, performance.now());
    markHeld();
  };
}

/**
 * @param {HTMLElement | null} control
 * @param {Box} box
 * @param {number} time
 */
export function isHeld(control, box, time) {
  const sighting = control && sightings.get(control);
  return zones.some(
    (zone) =>
      time < zone.until &&
      !(sighting && zone.spared.has(sighting)) &&
      zone.boxes.some((closed) => overlap(closed, box)) &&
      (zone.tapped || !control || !isRepeatable(control)),
  );
}

export function markHeld() {
  const now = performance.now();
  const due = [...sightings].filter(([node, { box }]) => isHeld(node, box, now)).map(([n]) => n);
  for (const [node, own] of held) {
    if (due.includes(node)) continue;
    held.delete(node);
    if (node.getAttribute("aria-disabled") !== HELD) continue;
    if (own === null) node.removeAttribute("aria-disabled");
    else node.setAttribute("aria-disabled", own);
  }
  for (const node of due) {
    const own = node.getAttribute("aria-disabled");
    if (own === HELD || own === "true") continue;
    held.set(node, own);
    node.setAttribute("aria-disabled", HELD);
  }
}
