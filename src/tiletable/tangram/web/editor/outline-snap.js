// Where tiles come to rest in an outline: inside it, on no other tile, corner on corner.
import { beyond, distance, edgesOf, moved, replaced, turned } from "./moves.js";
import { coincide, fits, isAllLaid, misfits, SLACK, turnsToFit } from "./outline.js";
import { dot, minus, snapped } from "./snap.js";

/** @import { Placement, Point } from "../tiles.js" */
/** @import { Edge } from "./moves.js" */
/** @import { Outline } from "./outline.js" */

/** Further than in free building, since only places that fit attract a tile. */
const REACH = 0.5;
const FINISHING_REACH = 0.7;
const FINISHING_STEPS = 300;
/** What a place is worth, in units of distance that it is worth moving a tile for. */
const WORTH = { anchor: 0.3, corner: 0.05, contact: 0.1, hint: 1, degree: -0.01 };

/** @param {Outline} outline @param {Placement[]} tiles */
const edgesAround = ({ walls }, tiles) => [...walls, ...tiles.flatMap(edgesOf)];

/** @param {Edge[]} own @param {Edge[]} others */
const cornersMet = (own, others) =>
  own.filter((edge) => others.some(({ from }) => distance(edge.from, from) < SLACK)).length;

/**
 * The edges that face each other: how far apart, and for how long they run side by side.
 * @param {Edge[]} own
 * @param {Edge[]} others
 */
const facing = (own, others) =>
  own.flatMap(({ from, along, outward, length }) =>
    others
      .filter((other) => dot(outward, other.outward) < -0.9999)
      .map((other) => {
        const [start, end] = [other.to, other.from].map((point) => dot(minus(point, from), along));
        return {
          outward,
          gap: beyond(other, from),
          stretch: Math.min(length, end) - Math.max(0, start),
        };
      })
      .filter(({ stretch }) => stretch > SLACK),
  );

/**
 * The tiles that fit and are held in place: by a corner of the outline, or of another such tile.
 * Any other tile is only roughly where it belongs, and must not lead its neighbours astray.
 * @param {Outline} outline
 * @param {Placement[]} tiles
 */
function anchored(outline, tiles) {
  /** @type {Placement[]} */
  const firm = [];
  for (let known = -1; known < firm.length; ) {
    known = firm.length;
    for (const placement of tiles) {
      if (firm.includes(placement)) continue;
      const held = cornersMet(
        edgesOf(placement),
        edgesAround(outline, [...firm, ...outline.hints]),
      );
      if (held && fits(outline, placement, firm)) firm.push(placement);
    }
  }
  return firm;
}

/**
 * Every short shift that brings a corner to a corner, or an edge to an edge.
 * @param {Edge[]} own
 * @param {Edge[]} others
 */
function shifts(own, others) {
  /** @type {Point[]} */
  const all = own.flatMap((edge) => others.map(({ from }) => minus(from, edge.from)));
  for (const { outward, gap } of facing(own, others))
    all.push([outward[0] * gap, outward[1] * gap]);
  return all
    .filter((shift) => Math.hypot(...shift) <= REACH)
    .filter((shift, n, near) => near.findIndex((other) => distance(shift, other) < SLACK) === n);
}

/**
 * The group at the best place within reach where it fits, if there is one.
 * @param {Outline} outline
 * @param {Placement[]} group
 * @param {Placement[]} firm
 */
function bestPlace(outline, group, firm) {
  const solid = edgesAround(outline, firm);
  const guides = edgesAround(outline, [...firm, ...outline.hints]);
  const places = turnsToFit(outline, group[0].turn).flatMap((degrees) => {
    const aligned = turned(group, degrees);
    return shifts(aligned.flatMap(edgesOf), guides).flatMap((shift) => {
      const tiles = moved(aligned, shift);
      if (!tiles.every((placement) => fits(outline, placement, firm))) return [];
      const own = tiles.flatMap(edgesOf);
      const corners = cornersMet(own, guides);
      const touching = facing(own, solid).filter(({ gap }) => Math.abs(gap) < SLACK);
      const hinted = outline.hints.some((hint) => coincide(hint, tiles[0]));
      const worth =
        (corners ? WORTH.anchor + WORTH.corner * corners : 0) +
        WORTH.contact * touching.reduce((sum, { stretch }) => sum + stretch, 0) +
        (hinted ? WORTH.hint : 0) +
        WORTH.degree * Math.abs(degrees);
      return [{ tiles, corners, score: worth - Math.hypot(...shift) }];
    });
  });
  return places.sort((a, b) => b.score - a.score).shift();
}

/**
 * The group, moved as one into the outline. Where it does not fit, it only takes the outline's
 * angle and lines up with its neighbours.
 * @param {Outline} outline
 * @param {Placement[]} group
 * @param {Placement[]} rest the other tiles on the mat
 */
export function snappedInto(outline, group, rest) {
  if (!group.length) return group;
  const [degrees = 0] = turnsToFit(outline, group[0].turn);
  const place = bestPlace(outline, group, anchored(outline, rest));
  return place?.tiles ?? snapped(turned(group, degrees), rest);
}

/** Points in reading order, tilted so that no edge lies level. @param {Point} point */
const rank = ([x, y]) => y + x / 1000 / Math.PI;

/**
 * The tiles, each moved a little, so that they fill the outline exactly; null if they cannot.
 * The first corner of what is still empty must be the first corner of some tile.
 * @param {Outline} outline
 * @param {Placement[]} tiles
 */
function finished(outline, tiles) {
  let steps = FINISHING_STEPS;
  /** @type {(laid: Placement[], left: Placement[]) => Placement[] | null} */
  function search(laid, left) {
    if (!left.length) return laid;
    if (--steps < 0) return null;
    const corners = edgesAround(outline, laid).map(({ from }) => from);
    const moves = left.flatMap((from) => {
      const [first] = edgesOf(from)
        .map((edge) => edge.from)
        .sort((a, b) => rank(a) - rank(b));
      return corners
        .filter((corner) => distance(first, corner) <= FINISHING_REACH)
        .map((corner) => ({ from, corner, to: moved([from], minus(corner, first))[0] }))
        .filter(({ to }) => fits(outline, to, laid));
    });
    const [next] = moves.map(({ corner }) => corner).sort((a, b) => rank(a) - rank(b));
    for (const placement of left) {
      const move = moves.find(
        ({ from, corner }) => from === placement && distance(corner, next) < SLACK,
      );
      const others = left.filter((other) => other !== placement);
      const found = move && search([...laid, move.to], others);
      if (found) return found;
    }
    return null;
  }
  return search([], tiles);
}

/**
 * The mat after a drop. Tiles that had nothing to hold on to slip into place beside the new one,
 * and when all lie nearly right they close up.
 * @param {Outline} outline
 * @param {Placement[]} tiles of two that overlap, the first stays
 * @returns {Placement[]} in the same order
 */
export function settled(outline, tiles) {
  const firm = anchored(outline, tiles);
  for (const loose of tiles.filter((placement) => !firm.includes(placement))) {
    const place = bestPlace(outline, [loose], firm);
    if (place?.corners) firm.push(...place.tiles);
  }
  const slipped = replaced(tiles, firm);
  if (!isAllLaid(outline, slipped) || !misfits(outline, slipped).length) return slipped;
  return replaced(tiles, finished(outline, tiles) ?? finished(outline, slipped) ?? firm);
}
