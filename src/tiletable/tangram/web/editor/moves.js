// Pure functions that move, turn, flip and hit-test tiles.
import { corners, MAT_SIZE, middle, rotated, shortestTurn, tileSet } from "../tiles.js";

/** @import { Placement, Point, Square } from "../tiles.js" */

/** A tile let go this far past the mat's edge still lands on it. */
const EDGE_GRACE = 0.5;
/** @type {Square} */
export const WHOLE_MAT = { x: 0, y: 0, size: MAT_SIZE };

/** @param {Placement[]} group */
export const pivotOf = (group) => middle(group.map(({ x, y }) => [x, y]));

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** @param {Placement[]} group @param {Point} by */
export const moved = (group, [dx, dy]) => group.map((p) => ({ ...p, x: p.x + dx, y: p.y + dy }));

/** The tiles in their order, some of them in new places. @param {Placement[]} tiles @param {Placement[]} changed */
export const replaced = (tiles, changed) =>
  tiles.map((p) => changed.find(({ tile }) => tile === p.tile) ?? p);

/** @param {Placement[]} group @param {number} degrees */
export function turned(group, degrees) {
  const [pivotX, pivotY] = pivotOf(group);
  return group.map((p) => {
    const [dx, dy] = rotated([p.x - pivotX, p.y - pivotY], degrees);
    return { ...p, x: pivotX + dx, y: pivotY + dy, turn: p.turn + degrees };
  });
}

/**
 * A free turn that clicks in at every 15°, and more firmly at every 45°.
 * @param {number} degrees
 */
export function detent(degrees) {
  for (const [step, pull] of [
    [45, 7],
    [15, 4],
  ]) {
    const nearest = Math.round(degrees / step) * step;
    if (Math.abs(degrees - nearest) <= pull) return nearest;
  }
  return Math.round(degrees);
}

/** @param {Placement} placement */
export const isRhombus = ({ tile }) => tileSet.tiles[tile] === "rhombus";

/**
 * The other side of a triangle or a square, on the very same spot.
 * @param {Placement} p
 */
const otherSide = (p) => ({ ...p, flipped: !p.flipped, turn: p.turn + (p.flipped ? 90 : -90) });

/**
 * Each tile turned over where it lies. A rhombus cannot keep its outline, so it leans the other way.
 * @param {Placement[]} group
 */
export const flipped = (group) =>
  group.map((p) => (isRhombus(p) ? { ...p, flipped: !p.flipped } : otherSide(p)));

/**
 * The group's mirror image, left to right. Only a rhombus has to change colour for that.
 * @param {Placement[]} group
 */
export function mirrored(group) {
  const [pivotX] = pivotOf(group);
  return group.map((p) => {
    const image = { ...p, x: 2 * pivotX - p.x, turn: -p.turn, flipped: !p.flipped };
    return isRhombus(p) ? image : otherSide(image);
  });
}

/** @param {number} value */
const ontoMat = (value) => Math.min(MAT_SIZE, Math.max(0, value));

/** @param {Placement[]} group @param {Square} view the part of the mat that is shown */
export function isOverMat(group, { x, y, size } = WHOLE_MAT) {
  const [across, down] = pivotOf(group);
  return [across - x, down - y].every((at) => at >= -EDGE_GRACE && at <= size + EDGE_GRACE);
}

/**
 * The group pushed, as one, until every centroid is on the mat.
 * @param {Placement[]} group
 * @param {Square} view
 */
export function keptOnMat(group, view = WHOLE_MAT) {
  /** @param {number[]} values */
  const push = (values) =>
    Math.max(0, -Math.min(...values)) - Math.max(0, Math.max(...values) - view.size);
  return moved(group, [
    push(group.map(({ x }) => x - view.x)),
    push(group.map(({ y }) => y - view.y)),
  ]);
}

/**
 * A placement as it is stored: on the mat, with short numbers and a turn from 0 up to 360.
 * @param {Placement} p
 * @returns {Placement}
 */
export const tidy = (p) => ({
  tile: p.tile,
  x: Number(ontoMat(p.x).toFixed(4)),
  y: Number(ontoMat(p.y).toFixed(4)),
  turn: ((Math.round(shortestTurn(p.turn) * 10) + 3600) % 3600) / 10,
  flipped: p.flipped,
});

/** @typedef {{from: Point, to: Point, along: Point, outward: Point, length: number}} Edge */
/** Resting tiles are asked for their edges in every frame of a drag. @type {WeakMap<Placement, Edge[]>} */
const knownEdges = new WeakMap();

/** @param {Placement} placement */
export function edgesOf(placement) {
  const edges = knownEdges.get(placement) ?? measureEdges(placement);
  knownEdges.set(placement, edges);
  return edges;
}

/**
 * @param {Placement} placement
 * @returns {Edge[]}
 */
function measureEdges(placement) {
  const points = corners(placement);
  if (placement.flipped) points.reverse();
  return points.map((from, index) => edgeBetween(from, points[(index + 1) % points.length]));
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Edge}
 */
export function edgeBetween(from, to) {
  const length = distance(from, to);
  const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  return { from, to, along: [x, y], outward: [y, -x], length };
}

/**
 * How far a point lies outside an edge's line; negative on the tile's side.
 * @param {Edge} edge
 * @param {Point} point
 */
export const beyond = ({ from, outward }, point) =>
  (point[0] - from[0]) * outward[0] + (point[1] - from[1]) * outward[1];

/**
 * How far a point lies outside a tile; negative inside.
 * @param {Placement} placement
 * @param {Point} point
 */
const outside = (placement, point) =>
  Math.max(...edgesOf(placement).map((edge) => beyond(edge, point)));

/**
 * The tiles at a point, from the top down. Failing that, the nearest one within `reach`.
 * @param {Placement[]} tiles
 * @param {Point} point
 */
export function tilesAt(tiles, point, reach = 0) {
  const hits = tiles.filter((p) => outside(p, point) <= 0).reverse();
  if (hits.length) return hits;
  return tiles
    .filter((p) => outside(p, point) <= reach)
    .sort((a, b) => outside(a, point) - outside(b, point))
    .slice(0, 1);
}

/**
 * The tiles whose middle lies under another tile.
 * @param {Placement[]} tiles
 */
export const covered = (tiles) =>
  tiles.filter(({ x, y }, index) => tiles.slice(index + 1).some((p) => outside(p, [x, y]) < 0));

/**
 * An empty spot near the middle of the mat, or the emptiest there is.
 * @param {Placement[]} tiles
 * @param {Square} view
 * @returns {Point}
 */
export function freeSpot(tiles, view = WHOLE_MAT) {
  /** @type {(across: number, down: number) => Point} */
  const tenths = (across, down) => [
    view.x + (across * view.size) / 10,
    view.y + (down * view.size) / 10,
  ];
  const centre = tenths(5, 5);
  let best = { spot: centre, score: -Infinity };
  for (let down = 2; down <= 8; down++) {
    for (let across = 2; across <= 8; across++) {
      const spot = tenths(across, down);
      const room = Math.min(1.6, ...tiles.map((p) => outside(p, spot)));
      const score = room * 10 - distance(spot, centre);
      if (score > best.score) best = { spot, score };
    }
  }
  return best.spot;
}
