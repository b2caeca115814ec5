// Loads the real tile set, which a browser would fetch.

import { readFile } from "node:fs/promises";
import { corners, loadTiles, tileSet } from "../../src/tiletable/tangram/web/tiles.js";

globalThis.fetch = async (url) => new Response(await readFile(new URL(url)));
await loadTiles();

export const SHAPES = Object.keys(tileSet.shapes);

export const place = (shape, x, y, turn = 0, flipped = false) => ({
  tile: tileSet.tiles.indexOf(shape),
  x,
  y,
  turn,
  flipped,
});

/** Points in a form that compares equal whatever their order and rounding errors. */
export const rounded = (points) =>
  points.map((point) => point.map((value) => Math.round(value * 1000) + 0).join()).sort();

export const footprint = (...tiles) => rounded(tiles.flatMap(corners));
