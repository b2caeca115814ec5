// A tap does only what the person saw. For a moment, none is taken where a finger has just been,
// nor where a control has just gone, moved or changed. Controls that were there all along work.
//
// `data-repeatable`, on a control or around it, lets it be pressed in quick succession.
// `data-meaning` says what a control does, where its label says too little or too much.

import { recall, remember } from "../storage.js";
import { controlAt, isRepeatable, sightings, survey, TELLING } from "./controls.js";
import { closeZone, HOLD_MS, isHeld, markHeld, overlap } from "./zones.js";

/** @typedef {import("./controls.js").Box} Box */

/** How far from the first tap of a double tap the second may land. */
const SLOP_PIXELS = 32;
/** Clear of a control's round corners. */
const INSET_PIXELS = 6;

/** Whether the page is answering the person's own tap or key, which surprises nobody. */
let answering = false;
let keysHeldUntil = 0;
/** @type {{box: Box, until: number} | null} */
let lastTap = null;

/**
 * Hears an event before the element that it is for.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {(event: DocumentEventMap[K]) => unknown} listener
 */
const intercept = (type, listener) => document.addEventListener(type, listener, true);

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
const around = ({ clientX: x, clientY: y }, reach = 0.5) => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
});

function noteChanges() {
  const { kept, lost } = survey();
  if (!answering && lost.length) {
    closeZone({ boxes: lost.map(({ box }) => box), spared: kept, tapped: false });
    const focused = sightings.get(/** @type {HTMLElement} */ (document.activeElement));
    if (focused && !kept.has(focused)) keysHeldUntil = performance.now() + HOLD_MS;
  }
  markHeld();
}

function beginAnswer() {
  answering = true;
  setTimeout(() => (answering = false));
}

/**
 * The other controls beside a tap. One that lies under what was tapped is not among them.
 * @param {MouseEvent} event
 * @param {Box} zone
 */
function neighbours({ clientX, clientY, target }, zone) {
  const beside = [...sightings].filter(([node, { box }]) => {
    if (node === controlAt(target) || !overlap(box, zone)) return false;
    const x = Math.max(box.left + INSET_PIXELS, Math.min(clientX, box.right - INSET_PIXELS));
    const y = Math.max(box.top + INSET_PIXELS, Math.min(clientY, box.bottom - INSET_PIXELS));
    return controlAt(document.elementFromPoint(x, y)) === node;
  });
  return new Set(beside.map(([, sighting]) => sighting));
}

/** @param {MouseEvent} event */
function closeBehind(event) {
  const finger = around(event, SLOP_PIXELS);
  const pressed = controlAt(event.target)?.getBoundingClientRect();
  lastTap = { box: finger, until: Date.now() + HOLD_MS };
  for (const box of pressed ? [finger, pressed] : [finger]) {
    closeZone({ boxes: [box], spared: neighbours(event, box), tapped: true });
  }
  markHeld();
}

/** Only clicks are dropped, so scrolling and dragging always work. */
function guardTaps() {
  /** @type {number | null} */
  let pressedAt = null;
  /** @param {MouseEvent} event */
  function isUnmeant(event) {
    const control = controlAt(event.target);
    const isBackdrop = event.target instanceof HTMLDialogElement;
    if (pressedAt === null || !(control || isBackdrop)) return false;
    return isHeld(control, around(event), pressedAt);
  }

  intercept("pointerdown", (event) => (pressedAt = event.timeStamp));
  intercept("mousedown", (event) => isUnmeant(event) && event.preventDefault());
  /** @param {MouseEvent} event */
  function onClick(event) {
    // A key, a script and a label pass on clicks that are no new tap.
    if (!event.detail || pressedAt === null) return;
    const unmeant = isUnmeant(event);
    pressedAt = null;
    if (unmeant) return drop(event);
    keysHeldUntil = 0;
    beginAnswer();
    const control = controlAt(event.target);
    if (control ? !isRepeatable(control) : event.target instanceof HTMLDialogElement) {
      closeBehind(event);
    }
  }
  intercept("click", onClick);
}

/** Enter and Space have no place on the screen. Any other key shows that the next one is meant. */
function guardKeys() {
  let dropped = false;
  /** Enter may be tapped along a row of empty fields. */
  let skipping = false;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    const control = controlAt(target);
    const field = !control && target instanceof HTMLInputElement ? target : null;
    const presses = control ? key === "Enter" || key === " " : field && key === "Enter";
    if (presses && !event.isComposing && !(control && isRepeatable(control))) {
      if (event.repeat) return drop(event);
      dropped = event.timeStamp < keysHeldUntil && !(field && skipping);
      if (dropped) return drop(event);
      keysHeldUntil = performance.now() + HOLD_MS;
      skipping = field?.value === "";
    } else {
      [dropped, keysHeldUntil] = [false, 0];
    }
    beginAnswer();
  }
  /** Space presses a button as it is let go. @param {KeyboardEvent} event */
  function onRelease(event) {
    if (event.key !== " " || !controlAt(event.target)) return;
    if (dropped) drop(event);
    else beginAnswer();
  }
  intercept("keydown", onKey);
  intercept("keyup", onRelease);
  intercept("input", ({ target }) => {
    if (!controlAt(target)) keysHeldUntil = 0;
  });
}

/** The second half of a double tap may come after the first has led to another page. */
function guardAcrossPages() {
  const tap = recall("tap", lastTap, "tab");
  const ms = Math.min(HOLD_MS, (tap?.until ?? 0) - Date.now());
  if (tap && ms > 0) closeZone({ boxes: [tap.box], spared: new Set(), tapped: true }, ms);
  addEventListener("pagehide", () => remember("tap", lastTap, "tab"));
}

/**
 * A survey lays the page out, which must not happen in every frame of a drag.
 * @param {MutationRecord} record
 */
const matters = ({ target, attributeName, oldValue }) =>
  target instanceof HTMLElement &&
  !(attributeName && target.getAttribute(attributeName) === oldValue);

export function guardInput() {
  const observer = new MutationObserver((records) => records.some(matters) && noteChanges());
  const attributeFilter = [...TELLING, "aria-disabled"];
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter,
    attributeOldValue: true,
  });
  for (const type of ["scroll", "resize"]) addEventListener(type, () => survey(), true);
  guardTaps();
  guardKeys();
  guardAcrossPages();
}
