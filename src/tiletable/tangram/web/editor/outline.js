// An outline to fill: what lies inside it, and which turns suit it. No DOM.
import { viewAround } from "../tiles.js";
import { bearing, beyond, edgeBetween, edgesOf } from "./moves.js";
import { depth } from "./snap.js";

/** @import { Placement, Point, Square } from "../tiles.js" */
/** @import { Edge } from "./moves.js" */
/**
 * @typedef {object} Outline
 * @property {Point[][]} rings filled even-odd
 * @property {Placement[]} hints
 * @property {Edge[]} walls they face the inside, as a neighbouring tile's edges would
 * @property {number[]} angles of the walls, but for turns of 45°
 * @property {number} area
 * @property {Square} view the part of the mat that is worth showing
 */

/** Stored numbers are rounded, so what is this close touches. */
export const SLACK = 0.015;
/** Room round the outline to put a tile aside. */
const MARGIN = 0.8;
const SMALLEST_VIEW = 4.5;
/** Corners are rounded, so walls at one angle seem to differ by up to this many degrees. */
const SAME_ANGLE = 2;

/** @param {Edge[]} edges of all the rings @param {Point} point */
function encloses(edges, [x, y]) {
  let inside = false;
  for (const { from, to } of edges) {
    if (from[1] > y === to[1] > y) continue;
    if (x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) inside = !inside;
  }
  return inside;
}

/** @param {Edge[]} edges that face away from what they enclose */
const areaWithin = (edges) =>
  edges.reduce((sum, edge) => sum - beyond(edge, [0, 0]) * edge.length, 0) / 2;

/** @param {Point[][]} rings */
function wallsOf(rings) {
  const edges = rings
    .flatMap((ring) => ring.map((from, n) => edgeBetween(from, ring[(n + 1) % ring.length])))
    .filter(({ length }) => length > 0);
  return edges.map((edge) => {
    const { from, to, outward } = edge;
    const [x, y] = [0, 1].map((axis) => (from[axis] + to[axis]) / 2 + outward[axis] * 1e-6);
    return encloses(edges, [x, y]) ? edge : edgeBetween(to, from);
  });
}

/** The same turn for a tile's edges, from -22.5° up to 22.5°. @param {number} degrees */
const folded = (degrees) => degrees - 45 * Math.round(degrees / 45);

/** The longest wall tells an angle best. @param {Edge[]} walls */
function anglesOf(walls) {
  /** @type {number[]} */
  const angles = [];
  for (const { from, to } of [...walls].sort((a, b) => b.length - a.length)) {
    const angle = Math.round(folded(bearing(from, to)) * 2) / 2;
    if (angles.every((known) => Math.abs(folded(known - angle)) > SAME_ANGLE)) angles.push(angle);
  }
  return angles;
}

/**
 * @param {{rings: Point[][], hints?: Placement[]}} task
 * @returns {Outline}
 */
export function measureOutline({ rings, hints = [] }) {
  const walls = wallsOf(rings);
  return {
    rings,
    hints,
    walls,
    angles: anglesOf(walls),
    area: -areaWithin(walls),
    view: viewAround(rings.flat(), MARGIN, SMALLEST_VIEW),
  };
}

/**
 * The turns that bring a tile to each of the outline's angles, the smallest first.
 * @param {Outline} outline
 * @param {number} turn the tile's
 */
export const turnsToFit = ({ angles }, turn) =>
  angles.map((angle) => folded(angle - turn)).sort((a, b) => Math.abs(a) - Math.abs(b));

/**
 * The turn to the outline's next angle.
 * @param {Outline} outline
 * @param {number} turn the tile's
 * @param {number} direction 1 for clockwise, or -1
 */
export function turnToNext(outline, turn, direction) {
  const ahead = turnsToFit(outline, turn).map((by) => by * direction);
  return direction * Math.min(45, ...ahead.map((by) => (by > 0.5 ? by : by + 45)));
}

/** Whether a wall runs through a tile. @param {Edge} wall @param {Edge[]} tile */
function cuts({ from, to }, tile) {
  let [enters, leaves] = [0, 1];
  for (const edge of tile) {
    const [start, end] = [beyond(edge, from) + SLACK, beyond(edge, to) + SLACK];
    if (start >= 0 && end >= 0) return false;
    if (start > 0) enters = Math.max(enters, start / (start - end));
    if (end > 0) leaves = Math.min(leaves, start / (start - end));
  }
  return enters < leaves;
}

/** @param {Outline} outline @param {Placement} placement */
function whereIs({ walls }, placement) {
  const edges = edgesOf(placement);
  if (walls.some((wall) => cuts(wall, edges))) return "across";
  return encloses(walls, [placement.x, placement.y]) ? "inside" : "outside";
}

/**
 * Whether a tile lies inside the outline and on no other tile.
 * @param {Outline} outline
 * @param {Placement} placement
 * @param {Placement[]} others
 */
export const fits = (outline, placement, others) =>
  whereIs(outline, placement) === "inside" &&
  others.every((other) => depth(edgesOf(placement), edgesOf(other), [0, 0]) <= SLACK);

/**
 * Whether enough tiles lie on the outline to cover it.
 * @param {Outline} outline
 * @param {Placement[]} tiles
 */
export function isAllLaid(outline, tiles) {
  const laid = tiles.filter((placement) => whereIs(outline, placement) !== "outside");
  // The smallest tile's area is 0.5.
  return areaWithin(laid.flatMap(edgesOf)) > outline.area - 0.25;
}

/**
 * The tiles that overlap or stick out.
 * @param {Outline} outline
 * @param {Placement[]} tiles
 */
export function misfits(outline, tiles) {
  const without = (/** @type {Placement} */ one) => tiles.filter((other) => other !== one);
  return tiles.filter((placement) => !fits(outline, placement, without(placement)));
}

/** @param {Placement} a @param {Placement} b */
export function coincide(a, b) {
  const [own, others] = [a, b].map(edgesOf);
  const meets = (/** @type {Edge} */ { from: [x, y] }) =>
    others.some(({ from }) => Math.hypot(from[0] - x, from[1] - y) < SLACK);
  return own.length === others.length && own.every(meets);
}

/** The hints on which no tile lies yet. @param {Outline} outline @param {Placement[]} tiles */
export const openHints = ({ hints }, tiles) =>
  hints.filter((hint) => !tiles.some((placement) => coincide(placement, hint)));
