// Checks of what comes out of the browser's storage, which another release may have written.
import { tileSet } from "../../../tangram/web/tiles.js";

/**
 * @param {any} value
 * @param {(item: any) => boolean} isSound
 */
export const isListOf = (value, isSound) => Array.isArray(value) && value.every(isSound);

/** @param {any} value */
export const areTiles = (value) =>
  isListOf(value, (p) => p?.tile in tileSet.tiles && [p.x, p.y, p.turn].every(Number.isFinite));
