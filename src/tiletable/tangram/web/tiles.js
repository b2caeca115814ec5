// The 14 tiles, and where their corners fall on the mat.
import { loadJson } from "../../web/shell/assets.js";

/** @typedef {[number, number]} Point */
/** @typedef {{tile: number, x: number, y: number, turn: number, flipped: boolean}} Placement */
/** @typedef {{colours: string[], tiles: Placement[]}} Artwork */
/** @typedef {{x: number, y: number, size: number}} Square from its top left corner */

export const MAT_SIZE = 10;

/** tiles.json, once `loadTiles` has finished. Shapes are centred on their centroid. */
export const tileSet = {
  shapes: /** @type {Record<string, Point[]>} */ ({}),
  tiles: /** @type {string[]} */ ([]),
  colours: /** @type {Record<string, string>} */ ({}),
  seam: { width: 0, colours: /** @type {Record<string, string>} */ ({}) },
  pairs: /** @type {string[][]} */ ([]),
  mat: "",
  edge: "",
};

export async function loadTiles() {
  const json = await loadJson("tangram/web/tiles.json");
  if (tileSet.tiles.length) return;
  Object.assign(tileSet, json);
  for (const [name, points] of Object.entries(tileSet.shapes)) {
    const [middleX, middleY] = middle(points);
    tileSet.shapes[name] = points.map(([x, y]) => [x - middleX, y - middleY]);
  }
}

/**
 * The mean of some points: for the corners of a tile, its centroid.
 * @param {Point[]} points
 * @returns {Point}
 */
export function middle(points) {
  const [x, y] = points.reduce((sum, point) => [sum[0] + point[0], sum[1] + point[1]], [0, 0]);
  return [x / points.length, y / points.length];
}

/**
 * The smallest square that has the points in its middle, with a margin.
 * @param {Point[]} points
 * @param {number} margin
 * @returns {Square}
 */
export function squareAround(points, margin) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const size = Math.max(right - left, bottom - top) + 2 * margin;
  return { x: (left + right - size) / 2, y: (top + bottom - size) / 2, size };
}

/**
 * The part of the mat that shows the points from close by.
 * @param {Point[]} points
 * @param {number} margin
 * @param {number} smallest side
 * @returns {Square}
 */
export function viewAround(points, margin, smallest) {
  const around = squareAround(points, margin);
  const size = Math.min(MAT_SIZE, Math.max(smallest, around.size));
  const [x, y] = [around.x, around.y].map((start) =>
    Math.min(MAT_SIZE - size, Math.max(0, start + (around.size - size) / 2)),
  );
  return { x, y, size };
}

/**
 * @param {Point} point
 * @param {number} degrees clockwise about the origin
 * @returns {Point}
 */
export function rotated([x, y], degrees) {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return [x * cos - y * sin, x * sin + y * cos];
}

/**
 * The same turn, from -180 up to 180.
 * @param {number} degrees
 */
export const shortestTurn = (degrees) => degrees - 360 * Math.round(degrees / 360);

/**
 * @param {Placement} placement
 * @returns {Point[]}
 */
export function corners({ tile, x, y, turn, flipped }) {
  return tileSet.shapes[tileSet.tiles[tile]].map(([across, down]) => {
    const [dx, dy] = rotated([flipped ? -across : across, down], turn);
    return [x + dx, y + dy];
  });
}

/**
 * The `points` of a tile's SVG polygon.
 * @param {Placement} placement
 */
export const outline = (placement) =>
  corners(placement)
    .map(([x, y]) => `${x.toFixed(4)},${y.toFixed(4)}`)
    .join(" ");

/**
 * @param {string[]} colours
 * @param {{flipped: boolean}} placement
 */
export const colourOf = (colours, { flipped }) => tileSet.colours[colours[flipped ? 1 : 0]];

/**
 * The colour of a tile's outline, which sets it off from its neighbours.
 * @param {string[]} colours
 * @param {{flipped: boolean}} placement
 */
export const seamOf = (colours, { flipped }) => tileSet.seam.colours[colours[flipped ? 1 : 0]];

/**
 * @param {Placement} a
 * @param {Placement} b
 */
export const samePlacement = (a, b) =>
  a.tile === b.tile &&
  a.flipped === b.flipped &&
  Math.hypot(a.x - b.x, a.y - b.y) < 0.001 &&
  Math.abs(shortestTurn(a.turn - b.turn)) < 0.05;

/**
 * @param {Placement[]} a
 * @param {Placement[]} b
 */
export const sameTiles = (a, b) =>
  a.length === b.length && a.every((placement, index) => samePlacement(placement, b[index]));

/**
 * The tiles with one of them moved, or added, to the top.
 * @param {Placement[]} tiles
 * @param {Placement} placement
 */
export const withOnTop = (tiles, placement) => [
  ...tiles.filter(({ tile }) => tile !== placement.tile),
  placement,
];
