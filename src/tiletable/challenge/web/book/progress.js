// What this browser keeps of each outline. Each has its own key, so tabs do not undo each other.
import { readStorage, writeStorage } from "../../../web/shell/storage.js";
import { extended, streakOn } from "./daily.js";
import { areTiles } from "./kept.js";

/** @import { Placement } from "../../../tangram/web/tiles.js" */
/** @import { Entry } from "./collections.js" */
/** @typedef {{tiles: Placement[], hints: Placement[], hintsTaken: number}} Attempt */
/**
 * @typedef {object} Sheet
 * @property {Attempt | null} attempt on the mat now
 * @property {Attempt | null} solved the last that filled the outline
 * @property {number} [day] for the outline of the day
 */

/** @type {Attempt} */
export const FRESH = { tiles: [], hints: [], hintsTaken: 0 };
const NO_STREAK = { day: 0, length: 0 };

/** @param {Entry} entry */
const keyOf = ({ key, day }) => `${day === undefined ? "outline" : "daily"}.${key}`;

/** @param {Attempt | null | undefined} kept */
const ifSound = (kept) => (kept && areTiles(kept.tiles) && areTiles(kept.hints) ? kept : null);

/** @param {Entry} entry @returns {Sheet} */
export function sheetOf(entry) {
  const { day } = entry;
  const kept = readStorage(keyOf(entry), /** @type {Partial<Sheet>} */ ({}));
  const { attempt, solved } = kept.day === day ? kept : {};
  return { attempt: ifSound(attempt), solved: ifSound(solved), day };
}

/** @param {Entry} entry */
export const isSolved = (entry) => Boolean(sheetOf(entry).solved);

/** @param {Entry} entry @param {Partial<Sheet>} news */
const write = (entry, news) => writeStorage(keyOf(entry), { ...sheetOf(entry), ...news });

/** @param {Entry} entry @param {Attempt} attempt */
export const saveAttempt = (entry, attempt) => write(entry, { attempt });

/** The outline of the day counts in the book too. @param {Entry} entry @param {Attempt} solved */
export function saveSolved(entry, solved) {
  write(entry, { attempt: null, solved });
  if (entry.day === undefined) return;
  write({ ...entry, day: undefined }, { solved });
  writeStorage("streak", extended(readStorage("streak", NO_STREAK), entry.day));
}

/** @param {number} day */
export const streak = (day) => streakOn(readStorage("streak", NO_STREAK), day);

/**
 * The first entry that is not solved, going round from the one after `current`.
 * @param {Entry[]} entries
 * @param {Entry} [current]
 */
export function nextUnsolved(entries, current) {
  const start = entries.findIndex(({ key }) => key === current?.key) + 1;
  return [...entries.slice(start), ...entries.slice(0, start)].find((entry) => !isSolved(entry));
}
