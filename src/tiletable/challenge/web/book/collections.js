// The outlines that a person plays alone: the book, or a lesson from a link.
import { tileSet } from "../../../tangram/web/tiles.js";
import { service } from "../../../web/shell/api.js";
import { language, t } from "../../../web/shell/text.js";
import { dayOf, outlineOfDay } from "./daily.js";
import { decodeLesson, hashOf } from "./link.js";

/** @import { Services } from "../server" */
/** @import { LessonOutline } from "./link.js" */
/**
 * @typedef {object} Entry
 * @property {string} key under which its progress is kept
 * @property {string} path
 * @property {Services["book"]["puzzles"][number]} outline
 * @property {LessonOutline} source by which the server knows it
 * @property {import("../../../tangram/web/tiles.js").Placement[]} [solution] once it is known
 * @property {number} [day] if it is played as the outline of that day
 */
/** @typedef {{title: string, entries: Entry[]}} Section */
/**
 * @typedef {Section & {path: string, sections: Section[], isBook: boolean}} Collection
 *   An entry may be in several sections.
 */

const GRADES = ["easy", "medium", "hard"];
const STAPLES = ["squares", "convex"];

/** @returns {Promise<Collection>} */
export async function loadBook() {
  /** @type {Services["book"]} */
  const { puzzles } = await service("challenge", "book", { language });
  const entries = puzzles.map((outline) => ({
    key: String(outline.id),
    path: `challenge/book/${outline.id}`,
    outline,
    source: { id: outline.id },
  }));
  const sections = [...GRADES, ...STAPLES].map((name) => ({
    title: t(`challenge/book.section.${name}`),
    entries: entries.filter(({ outline }) => outline.grade === name || outline.tags.includes(name)),
  }));
  const title = t("challenge/book.title");
  return { title, path: "challenge/book", entries, sections, isBook: true };
}

/** @param {string} code @returns {Promise<Collection>} */
export async function loadLesson(code) {
  const lesson = decodeLesson(code);
  /** @type {Services["lesson"]} */
  const { title, puzzles } = await service("challenge", "lesson", { lesson, language });
  const entries = puzzles.map((outline, index) => ({
    key: outline.id ?? `#${hashOf(JSON.stringify(lesson.outlines[index]))}`,
    path: `challenge/lesson/${index + 1}#${code}`,
    outline,
    source: lesson.outlines[index],
    solution: outline.solution,
  }));
  return {
    title: title || t("challenge/book.lesson"),
    path: `challenge/lesson#${code}`,
    entries,
    sections: [{ title: "", entries }],
    isBook: false,
  };
}

/** @param {Collection} book @returns {Entry & {day: number}} */
export function todayIn({ entries }) {
  const day = dayOf(new Date());
  const { entry } = outlineOfDay(
    entries.map((entry) => ({ id: entry.key, entry })),
    day,
  );
  return { ...entry, path: "challenge/today", day };
}

/** Each outline has its own, so that the solved book is a colourful one. @param {Entry} entry */
export const coloursOf = ({ key }) => tileSet.pairs[hashOf(key) % tileSet.pairs.length];
