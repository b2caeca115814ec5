// Turns the events of fingers, pens, mice and wheels into gestures.
import { isAccidentalPress } from "../../../web/shell/guard/guard.js";
import { listen } from "../../../web/shell/lifetime.js";
import { aimedAt, carry, pressMat, pullHandle, takeFromTray, turning } from "./gestures.js";
import { bearing, distance } from "./moves.js";

/** @import { Contact, Gesture } from "./gestures.js" */
/** @typedef {{id: number, start: Contact, now: Contact}} Pointer */

const TOUCH_SLOP_PIXELS = 8;
const MOUSE_SLOP_PIXELS = 3;
const LONG_PRESS_MS = 400;
/** A wheel sends about 100 a notch, a trackpad many small steps. */
const WHEEL_NOTCH = 40;

/**
 * @param {import("./mat.js").Mat} mat
 * @param {HTMLElement} root the whole editor
 * @param {import("./board.js").Board} board
 * @param {AbortSignal} [signal] ends the listening
 */
export function listenToPointers(mat, root, board, signal) {
  /** @type {(Pointer & {gesture: Gesture, since: number, moved: boolean}) | null} */
  let first = null;
  /** @type {(Pointer & {twist: () => void}) | null} */
  let second = null;
  let dragged = false;
  let wheeled = 0;
  /** @type {Contact | null} */
  let lastWheel = null;

  /**
   * @param {MouseEvent} event
   * @returns {Contact}
   */
  function contact(event) {
    const { left, top, width } = board.node.getBoundingClientRect();
    const { x, y, size } = mat.view;
    const pixel = size / width;
    return {
      point: [x + (event.clientX - left) * pixel, y + (event.clientY - top) * pixel],
      touch: event instanceof PointerEvent && event.pointerType !== "mouse",
      pixel,
      room: (innerHeight - event.clientY) * pixel,
      free: event.altKey || event.ctrlKey || event.metaKey,
      adding: event.shiftKey,
    };
  }

  /** @param {Element} target @param {Contact} start */
  function gestureFor(target, start) {
    const shape = target.closest("[data-shape]")?.getAttribute("data-shape");
    if (shape) return takeFromTray(mat, shape, start);
    if (target.closest(".editor-handle")) return pullHandle(mat, start);
    return target.closest(".editor-stage") ? pressMat(mat, start, board.showBox) : null;
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const start = contact(event);
    const pointer = { id: event.pointerId, start, now: start };
    if (first && !event.isPrimary) {
      if (!second && (mat.hand || mat.selected.length)) beginTwist(first, pointer);
      return;
    }
    // A new primary pointer: the mouse takes over from a finger, or an end was never reported.
    finish(true);
    dragged = false;
    if (event.button !== 0 || !(event.target instanceof Element)) return;
    const { selected } = mat;
    const gesture = gestureFor(event.target, start);
    if (!gesture) return;
    // It may still become a drag. As a tap, it only takes back what the press has selected.
    if (isAccidentalPress(event)) gesture.tap = () => mat.select(selected);
    first = { ...pointer, gesture, since: event.timeStamp, moved: false };
    // A lifted tile leaves the page, and its touches then no longer reach the window.
    event.target.addEventListener("touchmove", holdStill, { passive: false });
    board.focus();
  }

  /** @param {NonNullable<typeof first>} anchor @param {Pointer} pointer */
  function beginTwist(anchor, pointer) {
    const turn = turning(mat);
    const before = bearing(anchor.now.point, pointer.now.point);
    const twist = () => turn(bearing(anchor.now.point, pointer.now.point) - before);
    second = Object.assign(pointer, { twist });
    anchor.moved = true;
    board.showBox();
    twist();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const pointer = [first, second].find((known) => known?.id === event.pointerId);
    if (!first || !pointer) return;
    pointer.now = contact(event);
    if (second) return second.twist();
    const { start, now } = first;
    const slop = (now.touch ? TOUCH_SLOP_PIXELS : MOUSE_SLOP_PIXELS) * now.pixel;
    if (!first.moved && distance(start.point, now.point) < slop) return;
    // The pressed tile leaves the picture, and with no captor every move would need a hit test.
    if (!first.moved && event.isTrusted) board.node.setPointerCapture(first.id);
    first.moved = true;
    dragged = true;
    first.gesture.drag(now);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!first || ![first.id, second?.id].includes(event.pointerId)) return;
    const cancelled = event.type === "pointercancel";
    if (second && mat.hand && !cancelled) {
      // The finger that stays may carry on, once it clearly moves.
      const { id, now } = second.id === event.pointerId ? first : second;
      const gesture = carry(mat, mat.hand.tiles, now);
      first = { id, start: now, now, gesture, since: event.timeStamp, moved: false };
      second = null;
      return;
    }
    if (!first.moved && !cancelled)
      first.gesture.tap?.(event.timeStamp - first.since >= LONG_PRESS_MS);
    finish(cancelled);
  }

  /** @param {boolean} interrupted */
  function finish(interrupted) {
    first = null;
    second = null;
    board.showBox();
    mat.putDown({ interrupted });
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (event.ctrlKey && !first) return;
    event.preventDefault();
    const now = contact(event);
    // A tile stays the target if it turns away from under a resting pointer.
    const resting = lastWheel && distance(lastWheel.point, now.point) < 4 * now.pixel;
    lastWheel = now;
    const { target, wasSelected } = aimedAt(mat, now);
    if (!first && target && !wasSelected && !(resting && mat.selected.length)) mat.select([target]);
    wheeled += (event.deltaY || event.deltaX) * (event.deltaMode ? WHEEL_NOTCH : 1);
    if (Math.abs(wheeled) < WHEEL_NOTCH) return;
    const degrees = Math.sign(wheeled) * (event.shiftKey ? 1 : 15);
    mat.turn(degrees, { run: "wheel", free: event.shiftKey || undefined });
    wheeled = 0;
  }

  /** @param {MouseEvent} event */
  function flipUnderMouse(event) {
    if (event.button !== 2 || first) return;
    const { target, wasSelected } = aimedAt(mat, contact(event));
    if (!target) return;
    if (!wasSelected) mat.select([target]);
    mat.flip();
  }

  /** @param {Event} event */
  const holdStill = (event) => first && event.cancelable && event.preventDefault();
  /** A drag from the tray must not also count as a click on it. @param {MouseEvent} event */
  const swallowClick = (event) => dragged && event.detail > 0 && event.stopPropagation();

  listen(root, "pointerdown", press, signal);
  listen(root, "mousedown", holdStill, signal);
  listen(root, "click", swallowClick, signal, { capture: true });
  listen(root, "contextmenu", holdStill, signal);
  listen(board.node, "contextmenu", (event) => event.preventDefault(), signal);
  listen(board.node, "mouseup", flipUnderMouse, signal);
  listen(board.node, "wheel", wheel, signal, { passive: false });
  listen(window, "pointermove", move, signal);
  listen(window, "pointerup", release, signal);
  listen(window, "pointercancel", release, signal);
  listen(window, "blur", () => finish(true), signal);
  // Safari pinches and pulls to refresh in spite of touch-action.
  listen(window, "touchmove", holdStill, signal, { passive: false });

  return { letGo: () => finish(true) };
}
