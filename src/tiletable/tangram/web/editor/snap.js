// Where tiles that are let go come to rest: corner on corner and edge along edge.
import { shortestTurn } from "../tiles.js";
import { bearing, beyond, distance, edgesOf, moved, turned } from "./moves.js";

/** @import { Placement, Point } from "../tiles.js" */
/** @import { Edge } from "./moves.js" */
/** @typedef {{outward: Point, gap: number}} Closing moving `gap` along `outward` closes two edges */

/** A drop 0.2 off in both directions is 0.28 off. */
const REACH = 0.34;
const REACH_DEGREES = 8;
const TOUCHING = 0.004;
/** A deeper overlap with another tile is taken as deliberate stacking. */
const SLIVER = 0.45;

/** @param {Point} a @param {Point} b */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
/** @param {Point} a @param {Point} b @returns {Point} */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/**
 * The stretch over which two facing edges lie beside each other, and their gap at its middle.
 * @param {Edge} own
 * @param {Edge} other
 */
function beside(own, other) {
  const origin = dot(own.from, own.along);
  const start = Math.max(0, dot(other.to, own.along) - origin);
  const end = Math.min(own.length, dot(other.from, own.along) - origin);
  const half = (start + end) / 2;
  const gap = beyond(other, [own.from[0] + own.along[0] * half, own.from[1] + own.along[1] * half]);
  return { length: end - start, gap };
}

/**
 * The pairs of edges that face each other across at most `reach`, askew by at most `degrees`.
 * @param {Edge[]} own
 * @param {Edge[]} others
 * @param {number} reach
 * @param {number} degrees
 */
function facing(own, others, reach, degrees) {
  const opposed = -Math.cos((degrees * Math.PI) / 180);
  const pairs = [];
  for (const edge of own) {
    for (const other of others) {
      if (dot(edge.outward, other.outward) > opposed) continue;
      const { gap, length } = beside(edge, other);
      if (Math.abs(gap) <= reach && length > 0.05) pairs.push({ edge, other, gap });
    }
  }
  return pairs;
}

/**
 * The smallest turn that lines an edge up with a neighbour's.
 * @param {Edge[]} own
 * @param {Edge[]} others
 */
function aligningTurn(own, others) {
  const turns = facing(own, others, REACH, REACH_DEGREES).map(({ edge, other }) =>
    shortestTurn(bearing(other.to, other.from) - bearing(edge.from, edge.to)),
  );
  return turns.sort((a, b) => Math.abs(a) - Math.abs(b))[0] ?? 0;
}

/**
 * The shift that closes two gaps at once, as when a tile slides into a notch.
 * @param {Closing} a
 * @param {Closing} b
 * @returns {Point}
 */
function closingBoth({ outward: [ax, ay], gap: a }, { outward: [bx, by], gap: b }) {
  const cross = ax * by - ay * bx;
  if (Math.abs(cross) < 0.1) return [Infinity, Infinity];
  return [(a * by - b * ay) / cross, (b * ax - a * bx) / cross];
}

/**
 * Every short shift that makes something meet.
 * @param {Edge[]} own
 * @param {Edge[]} others
 */
function shifts(own, others) {
  const closings = facing(own, others, REACH, 0.2).map(({ edge, gap }) => ({ ...edge, gap }));
  /** @type {Point[]} */
  const all = [
    ...own.flatMap(({ from }) =>
      others
        .filter((other) => distance(from, other.from) <= REACH)
        .map((other) => minus(other.from, from)),
    ),
    ...closings.flatMap((a, index) => closings.slice(index + 1).map((b) => closingBoth(a, b))),
    ...closings.map(({ outward: [x, y], gap }) => /** @type {Point} */ ([x * gap, y * gap])),
  ].filter((shift) => Math.hypot(...shift) <= REACH);
  return all.filter((a, index) => all.findIndex((b) => distance(a, b) < TOUCHING) === index);
}

/**
 * The shortest way out of a tile for another, across one of its edges.
 * @param {Edge[]} tile
 * @param {Edge[]} other
 */
function wayOut(tile, other) {
  let shortest = Infinity;
  for (const edge of tile) {
    let deepest = -Infinity;
    for (const { from } of other) deepest = Math.max(deepest, -beyond(edge, from));
    shortest = Math.min(shortest, deepest);
  }
  return shortest;
}

/**
 * How deep two tiles lie in each other; negative if they are apart.
 * @param {Edge[]} a
 * @param {Edge[]} b
 */
const depth = (a, b) => Math.min(wayOut(a, b), wayOut(b, a));

/**
 * How well tiles sit, in units of distance that it is worth moving them for.
 * @param {Edge[][]} own the edges of each tile
 * @param {Edge[][]} others
 */
function fit(own, others) {
  const [ownEdges, otherEdges] = [own.flat(), others.flat()];
  const cornersMet = ownEdges.filter(({ from }) =>
    otherEdges.some((other) => distance(from, other.from) < TOUCHING),
  ).length;
  const edgesMet = new Set(facing(ownEdges, otherEdges, TOUCHING, 0.2).map(({ edge }) => edge))
    .size;
  const sliver = own.some((tile) =>
    others.map((other) => depth(tile, other)).some((sunk) => sunk > TOUCHING && sunk < SLIVER),
  );
  return (cornersMet ? 0.6 + 0.15 * cornersMet : 0) + 0.4 * edgesMet - (sliver ? 0.8 : 0);
}

/**
 * The group, moved as one to the best fit within reach; as it is, if there is none.
 * @param {Placement[]} group
 * @param {Placement[]} rest the other tiles on the mat
 */
export function snapped(group, rest) {
  const own = group.map(edgesOf);
  const others = rest
    .map(edgesOf)
    .filter((other) => own.some((tile) => depth(tile, other) > -REACH));
  const turn = aligningTurn(own.flat(), others.flat());
  const aligned = Math.abs(turn) > 0.05 ? turned(group, turn) : group;
  let best = { group, score: -Infinity };
  for (const shift of shifts(aligned.flatMap(edgesOf), others.flat())) {
    const candidate = moved(aligned, shift);
    const score = fit(candidate.map(edgesOf), others) - Math.hypot(...shift);
    if (score > best.score) best = { group: candidate, score };
  }
  return best.group;
}
