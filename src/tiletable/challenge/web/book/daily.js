// The outline of the day, and the run of days on which it was solved. No DOM.
import { hashOf } from "./link.js";

/** @typedef {{day: number, length: number}} Streak `day` is its last */

const DAY_MS = 86_400_000;

/** Days since 1970 by the local calendar, so that a new outline comes at midnight. @param {Date} date */
export const dayOf = (date) =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/**
 * The days go round the book in an order that depends on nothing but the ids.
 * @template {{id: string | null}} T
 * @param {readonly T[]} book
 * @param {number} day
 */
export function outlineOfDay(book, day) {
  // Hashed twice, or ids that differ in their last letter would be neighbours.
  const rank = (/** @type {T} */ { id }) => hashOf(String(hashOf(String(id))));
  return [...book].sort((a, b) => rank(a) - rank(b))[day % book.length];
}

/** It is not broken until a whole day has been missed. @param {Streak} streak @param {number} day */
export const streakOn = (streak, day) => (day - streak.day <= 1 ? streak.length : 0);

/** @param {Streak} streak @param {number} day on which the outline was solved @returns {Streak} */
export const extended = (streak, day) =>
  day === streak.day || day === streak.day - 1
    ? streak
    : { day, length: day === streak.day + 1 ? streak.length + 1 : 1 };
