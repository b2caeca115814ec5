// Which controls are on the screen, where, and what they mean.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/**
 * A control as it was on the screen. It stays the same object until the control moves or changes.
 * @typedef {{meaning: string, x: number, y: number, box: Box}} Snapshot
 */

const CONTROLS = "button, a[href], summary, input[type=checkbox], input[type=radio]";

/** The attributes that can change what a scan finds. */
export const OBSERVED_ATTRIBUTES = [
  "hidden",
  "open",
  "class",
  "aria-label",
  "aria-pressed",
  "data-meaning",
];

/** @type {Map<HTMLElement, Snapshot>} */
export let snapshots = new Map();

/** @param {EventTarget | null} target */
export function controlAt(target) {
  if (!(target instanceof Element)) return null;
  const control = target.closest(CONTROLS) ?? target.closest("label")?.control;
  return control instanceof HTMLElement && control.matches(CONTROLS) ? control : null;
}

export const isRepeatable = (/** @type {Element} */ node) => !!node.closest("[data-repeatable]");

const isCovered = (/** @type {Element} */ node) =>
  !isRepeatable(node) && getComputedStyle(node).visibility === "hidden";

/** @param {HTMLElement} node */
function meaningOf(node) {
  if (isRepeatable(node)) return "";
  const said = [
    node.textContent,
    ...["label", "pressed"].map((n) => node.getAttribute(`aria-${n}`)),
  ];
  return node.dataset.meaning ?? said.join();
}

/**
 * Its place in the layout, which neither scrolling nor an animation changes.
 * @param {HTMLElement} node
 * @returns {{x: number, y: number}}
 */
function placeOf({ offsetLeft, offsetTop, offsetParent }) {
  const { x, y } = offsetParent instanceof HTMLElement ? placeOf(offsetParent) : { x: 0, y: 0 };
  return { x: x + offsetLeft, y: y + offsetTop };
}

/** Takes new snapshots. Returns the old ones that still hold, and those that do not. */
export function scanControls() {
  const before = snapshots;
  const reachable = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  /** @type {Set<Snapshot>} */
  const kept = new Set();
  snapshots = new Map();
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (
    reachable.querySelectorAll(CONTROLS)
  )) {
    const box = node.getBoundingClientRect();
    if (!box.width || isCovered(node)) continue;
    const now = { meaning: meaningOf(node), ...placeOf(node), box };
    const old = before.get(node);
    const same =
      old?.meaning === now.meaning &&
      Math.abs(old.x - now.x) < box.width / 2 &&
      Math.abs(old.y - now.y) < box.height / 2;
    snapshots.set(node, same ? Object.assign(old, now) : now);
    if (same) kept.add(old);
  }
  return { kept, lost: [...before.values()].filter((old) => !kept.has(old)) };
}
