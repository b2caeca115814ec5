// Lessons from the book, for a teacher who has made none.

import { t } from "../../../web/shell/text.js";

/** @import { Collection, Entry } from "../book/collections.js" */

const FIRST_STEPS = 5;

/**
 * @param {Collection} book
 * @returns {import("./shelf.js").KeptLesson[]}
 */
export function readyMade({ entries }) {
  const tagged = (/** @type {string} */ tag) =>
    entries.filter(({ outline }) => outline.tags.includes(tag));
  /**
   * @param {string} key
   * @param {Entry[]} chosen
   */
  const lesson = (key, chosen) => ({
    key,
    title: t(`challenge/lessons.ready.${key}`),
    items: chosen.map((entry) => ({ id: entry.key })),
  });
  const squares = tagged("squares");
  squares.sort((a, b) => a.outline.pieces.length - b.outline.pieces.length);
  const pictures = entries.filter((entry) => !squares.includes(entry));
  return [
    lesson("first", pictures.slice(0, FIRST_STEPS)),
    lesson("squares", squares),
    lesson("convex", tagged("convex")),
  ];
}
