// Where tiles that are let go come to rest: corner on corner and edge along edge.
import { shortestTurn } from "../tiles.js";
import { bearing, beyond, distance, edgesOf, moved, turned } from "./moves.js";

/** @import { Placement, Point } from "../tiles.js" */
/** @import { Edge } from "./moves.js" */
/** @typedef {{outward: Point, gap: number}} Closing moving `gap` along `outward` closes two edges */
/** @typedef {ReturnType<typeof contactsOf>} Contacts pairs are in the order of their `edge` */

/** A drop 0.2 off in both directions is 0.28 off. */
const REACH = 0.34;
const REACH_DEGREES = 8;
const TOUCHING = 0.004;
/** A deeper overlap with another tile is taken as deliberate stacking. */
const SLIVER = 0.45;
const SLIVER_COST = 0.8;
/** @type {Point} */
const STILL = [0, 0];

/** @param {Point} a @param {Point} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
/** @param {Point} a @param {Point} b @returns {Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/**
 * The gap between two facing edges, at the middle of the stretch over which they lie beside each
 * other. Infinity if there is no such stretch.
 * @param {Edge} own
 * @param {Edge} other
 * @param {Point} shift of `own`
 */
function gapBetween({ from, along, length }, other, shift) {
  const origin = dot(from, along) + dot(shift, along);
  const start = Math.max(0, dot(other.to, along) - origin);
  const end = Math.min(length, dot(other.from, along) - origin);
  if (end - start <= 0.05) return Infinity;
  const half = (start + end) / 2;
  return beyond(other, from) + dot(shift, other.outward) + half * dot(along, other.outward);
}

/**
 * The pairs of edges that face each other, askew by at most `degrees`, and could be in reach.
 * @param {Edge[]} own
 * @param {Edge[]} others
 * @param {number} degrees
 */
function facing(own, others, degrees) {
  const radians = (degrees * Math.PI) / 180;
  const opposed = -Math.cos(radians);
  const pairs = [];
  for (const edge of own) {
    const reach = REACH + TOUCHING + edge.length * radians;
    for (const other of others) {
      if (dot(edge.outward, other.outward) > opposed) continue;
      if (Math.abs(beyond(other, edge.from)) > reach) continue;
      pairs.push({ edge, other, gap: gapBetween(edge, other, STILL) });
    }
  }
  return pairs;
}

/** @param {{gap: number}} pair */
const inReach = ({ gap }) => Math.abs(gap) <= REACH;

/**
 * The smallest turn that lines an edge up with a neighbour's.
 * @param {Edge[]} own
 * @param {Edge[]} others
 */
function aligningTurn(own, others) {
  const turns = facing(own, others, REACH_DEGREES)
    .filter(inReach)
    .map(({ edge, other }) =>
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
function closingBoth({ outward: a, gap: aGap }, { outward: b, gap: bGap }) {
  const cross = a[0] * b[1] - a[1] * b[0];
  if (Math.abs(cross) < 0.1) return [Infinity, Infinity];
  return [(aGap * b[1] - bGap * a[1]) / cross, (bGap * a[0] - aGap * b[0]) / cross];
}

/**
 * What could meet. It is found once, and then tried with each shift: this runs in every frame of
 * a drag.
 * @param {Edge[]} own
 * @param {Edge[]} others
 */
function contactsOf(own, others) {
  const corners = [];
  for (const edge of own) {
    for (const other of others) {
      const apart = distance(edge.from, other.from);
      if (apart <= REACH + TOUCHING) corners.push({ edge, shift: minus(other.from, edge.from) });
    }
  }
  return { corners, edges: facing(own, others, 0.2) };
}

/**
 * Every short shift that makes something meet.
 * @param {Contacts} contacts
 */
function shifts({ corners, edges }) {
  /** @type {Point[]} */
  const found = [];
  /** @param {Point} shift */
  function add(shift) {
    if (distance(shift, STILL) > REACH) return;
    if (!found.some((known) => distance(known, shift) < TOUCHING)) found.push(shift);
  }
  const closings = edges.filter(inReach).map(({ edge, gap }) => ({ outward: edge.outward, gap }));
  for (const { shift } of corners) add(shift);
  closings.forEach((a, index) => {
    for (const b of closings.slice(index + 1)) add(closingBoth(a, b));
  });
  for (const { outward, gap } of closings) add([outward[0] * gap, outward[1] * gap]);
  return found;
}

/**
 * The shortest way out of a tile for another, across one of its edges.
 * @param {Edge[]} tile
 * @param {Edge[]} other
 * @param {Point} shift of `tile`
 */
function wayOut(tile, other, shift) {
  let shortest = Infinity;
  for (const edge of tile) {
    let deepest = -Infinity;
    for (const { from } of other) deepest = Math.max(deepest, -beyond(edge, from));
    shortest = Math.min(shortest, deepest + dot(shift, edge.outward));
  }
  return shortest;
}

/**
 * How deep two tiles lie in each other; negative if they are apart.
 * @param {Edge[]} a
 * @param {Edge[]} b
 * @param {Point} shift of `a`
 */
export const depth = (a, b, shift) =>
  Math.min(wayOut(a, b, shift), wayOut(b, a, minus(STILL, shift)));

/**
 * How much meets after a shift, in units of distance that it is worth moving tiles for.
 * @param {Contacts} contacts
 * @param {Point} shift
 */
function fit({ corners, edges }, shift) {
  /** @param {{edge: Edge}[]} met */
  const count = (met) => met.filter(({ edge }, index) => edge !== met[index - 1]?.edge).length;
  const cornersMet = count(corners.filter((pair) => distance(pair.shift, shift) < TOUCHING));
  const edgesMet = count(
    edges.filter(({ edge, other }) => Math.abs(gapBetween(edge, other, shift)) <= TOUCHING),
  );
  return (cornersMet ? 0.6 + 0.15 * cornersMet : 0) + 0.4 * edgesMet;
}

/**
 * @param {Edge[][]} own the edges of each tile
 * @param {Edge[][]} others
 * @param {Point} shift
 */
const hasSliver = (own, others, shift) =>
  own.some((tile) =>
    others.some((other) => {
      const sunk = depth(tile, other, shift);
      return sunk > TOUCHING && sunk < SLIVER;
    }),
  );

/**
 * The group, moved as one to the best fit within reach; as it is, if there is none.
 * @param {Placement[]} group
 * @param {Placement[]} rest the other tiles on the mat
 */
export function snapped(group, rest) {
  const held = group.map(edgesOf);
  const others = rest
    .map(edgesOf)
    .filter((other) => held.some((tile) => depth(tile, other, STILL) > -REACH));
  if (!others.length) return group;
  const otherEdges = others.flat();
  const turn = aligningTurn(held.flat(), otherEdges);
  const aligned = Math.abs(turn) > 0.05 ? turned(group, turn) : group;
  const own = aligned.map(edgesOf);
  const contacts = contactsOf(own.flat(), otherEdges);
  const ranked = shifts(contacts)
    .map((shift) => ({ shift, score: fit(contacts, shift) - distance(shift, STILL) }))
    .sort((a, b) => b.score - a.score);
  if (!ranked.length) return group;
  // Slivers are the dearest to find, so only shifts that could still win are searched for one.
  const clean = ranked.find(
    ({ shift, score }) => score > ranked[0].score - SLIVER_COST && !hasSliver(own, others, shift),
  );
  return moved(aligned, (clean ?? ranked[0]).shift);
}
