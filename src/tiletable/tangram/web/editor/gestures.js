// The gestures that start on a tile, the tray, the handle or the bare mat. Points are in mat units.
import { corners, shortestTurn } from "../tiles.js";
import { bearing, detent, distance, moved, pivotOf, tilesAt, turned } from "./moves.js";
import { turnsToFit } from "./outline.js";

/** @import { Placement, Point } from "../tiles.js" */
/** @import { Mat } from "./mat.js" */
/**
 * @typedef {object} Contact a finger, a pen or the mouse
 * @property {Point} point
 * @property {boolean} touch
 * @property {number} pixel one CSS pixel, in mat units
 * @property {number} room from here to the bottom of the window
 * @property {boolean} free a key is held that escapes the snap
 * @property {boolean} adding a key is held that adds to the selection
 */
/**
 * @typedef {object} Gesture
 * @property {(contact: Contact) => void} drag
 * @property {(long: boolean) => void} [tap] let go without having moved
 */

const FINGERTIP_PIXELS = 22;
const FINGER_REACH_PIXELS = 14;
/** A tile rises over the finger only as it travels, so that a nudge stays a nudge. */
const RISE_FROM_PIXELS = 24;
const RISE_PER_PIXEL = 0.6;
/** Moved less than this, a tile keeps its place in the stack. */
const NUDGE = 0.5;

/**
 * How far above the finger tiles must float to be seen whole.
 * @param {Placement[]} group
 * @param {Contact} contact
 */
function clearance(group, { touch, point, pixel }) {
  if (!touch) return 0;
  const bottom = Math.max(...group.flatMap(corners).map(([, y]) => y));
  return Math.max(0, bottom - point[1]) + FINGERTIP_PIXELS * pixel;
}

/**
 * Move tiles with the pointer. The wheel or a key may turn them on the way.
 * @param {Mat} mat
 * @param {Placement[]} group
 * @param {Contact} start
 * @param {{fresh?: boolean}} [options] straight from the tray
 * @returns {Gesture}
 */
export function carry(mat, group, start, { fresh = false } = {}) {
  const home = pivotOf(group);
  const fullRise = group.length === 1 ? clearance(group, start) : 0;
  let travelled = 0;
  return {
    drag({ point, pixel, room, free }) {
      travelled = Math.max(travelled, distance(point, start.point));
      const earned = fresh ? fullRise : (travelled - RISE_FROM_PIXELS * pixel) * RISE_PER_PIXEL;
      // At the bottom of the window the finger can go no lower, so the tile comes down to it.
      const rise = Math.max(0, Math.min(fullRise, earned, room - 8 * pixel));
      const tiles = mat.hand?.tiles ?? group;
      const [x, y] = pivotOf(tiles);
      const [dx, dy] = [point[0] - start.point[0], point[1] - start.point[1] - rise];
      const carried = fresh || travelled > NUDGE || Boolean(mat.hand?.carried);
      mat.hold({ tiles: moved(tiles, [home[0] + dx - x, home[1] + dy - y]), carried, free });
    },
  };
}

/**
 * @param {Mat} mat
 * @param {string} shape
 * @param {Contact} start
 */
export function takeFromTray(mat, shape, start) {
  const group = moved(mat.fromTray(shape), start.point);
  return group.length ? carry(mat, group, start, { fresh: true }) : null;
}

/**
 * A function that turns what is held, or selected, by the angle that a gesture has swept.
 * @param {Mat} mat
 */
export function turning(mat) {
  const hand = mat.hand ?? { carried: false, free: false, tiles: mat.selected, ...mat.unsnapped };
  // One tile clicks in at the mat's angles, a group at angles from how it lay.
  const base = hand.tiles.length === 1 ? hand.tiles[0].turn : 0;
  /** @param {number} swept */
  return (swept, free = false) => {
    const angle = base + shortestTurn(swept);
    const [toFit] = mat.guide ? turnsToFit(mat.guide, hand.tiles[0].turn + angle - base) : [];
    const clicked = toFit === undefined ? detent(angle) : angle + toFit;
    const degrees = (free ? angle : clicked) - base;
    mat.hold({
      ...hand,
      tiles: turned(hand.tiles, degrees),
      free: hand.free || free,
      swept: degrees,
    });
  };
}

/**
 * @param {Mat} mat
 * @param {Contact} start
 * @returns {Gesture}
 */
export function pullHandle(mat, start) {
  const pivot = pivotOf(mat.selected);
  const turn = turning(mat);
  return {
    drag: ({ point, free }) => turn(bearing(pivot, point) - bearing(pivot, start.point), free),
    tap: () => mat.turn(45),
  };
}

/**
 * @param {Mat} mat
 * @param {Contact} start
 * @param {(from: Point, to: Point) => void} showBox
 * @returns {Gesture}
 */
function drawBox(mat, start, showBox) {
  const kept = start.adding ? mat.selection : new Set();
  return {
    drag({ point }) {
      /** @param {number} value @param {number} axis */
      const within = (value, axis) => (value - point[axis]) * (value - start.point[axis]) <= 0;
      mat.select(mat.tiles.filter(({ tile, x, y }) => kept.has(tile) || [x, y].every(within)));
      showBox(start.point, point);
    },
    tap: () => mat.select([]),
  };
}

/**
 * The tiles under a pointer, from the top down, and the one that it means: a selected tile
 * counts first, even if it is covered.
 * @param {Mat} mat
 * @param {Contact} contact
 */
export function aimedAt(mat, { point, touch, pixel }) {
  const stack = tilesAt(mat.tiles, point, (touch ? FINGER_REACH_PIXELS : 2) * pixel);
  const chosen = stack.find(({ tile }) => mat.selection.has(tile));
  return { stack, target: chosen ?? stack[0], wasSelected: Boolean(chosen) };
}

/**
 * @param {Mat} mat
 * @param {Contact} start
 * @param {(from: Point, to: Point) => void} showBox
 * @returns {Gesture}
 */
export function pressMat(mat, start, showBox) {
  const { stack, target, wasSelected } = aimedAt(mat, start);
  if (!target) return drawBox(mat, start, showBox);
  const before = mat.selected;
  if (!wasSelected) mat.select(start.adding ? [...before, target] : [target]);
  return {
    ...carry(mat, mat.selected, start),
    tap(long) {
      if (start.adding) {
        if (wasSelected) mat.select(before.filter((placement) => placement !== target));
      } else if (long) {
        const beneath = stack[(stack.indexOf(target) + 1) % stack.length];
        mat.select([wasSelected && before.length === 1 ? beneath : target]);
      } else if (start.touch || wasSelected) {
        // With a mouse, the first click only selects.
        mat.turn(45);
      }
    },
  };
}
