// The outlines and lessons that this browser keeps for a teacher. Every change reads them afresh,
// since another tab may have changed them.

import { listen } from "../../../web/shell/lifetime.js";
import { readStorage, writeStorage } from "../../../web/shell/storage.js";
import { t } from "../../../web/shell/text.js";
import { toast } from "../../../web/shell/toast.js";
import { areTiles, isListOf } from "../book/kept.js";
import { encodeLesson } from "../book/link.js";

/** @import { Placement } from "../../../tangram/web/tiles.js" */
/** @import { Lesson, LessonOutline } from "../book/link.js" */
/** @typedef {{key: string, name: string, tiles: Placement[], only: boolean}} KeptOutline */
/** @typedef {{id?: string, key?: string}} Item the book's outline, or a kept one */
/** @typedef {{key: string, title: string, items: Item[]}} KeptLesson */
/** @typedef {{outlines: KeptOutline[], lessons: KeptLesson[]}} Shelf the newest first */

// The server's limits.
const MAX_OUTLINES = 20;
export const MAX_TEXT_LENGTH = 80;

/** @param {any} kept */
const isOutline = (kept) => typeof kept?.name === "string" && areTiles(kept.tiles);

/** @param {any} kept */
const isLesson = (kept) => typeof kept?.title === "string" && isListOf(kept.items, Boolean);

/**
 * Without what cannot be read, which would keep the lobby from opening too.
 * @returns {Shelf}
 */
export function shelf() {
  const { outlines, lessons } = readStorage("lessons", { outlines: [], lessons: [] });
  return {
    outlines: [outlines].flat().filter(isOutline),
    lessons: [lessons].flat().filter(isLesson),
  };
}

/** @param {Partial<Shelf>} changed */
function store(changed) {
  if (writeStorage("lessons", { ...shelf(), ...changed })) return;
  toast(t("challenge/lessons.not_kept"), { bad: true });
}

/**
 * @param {() => void} listener told when another tab has changed the shelf
 * @param {AbortSignal} signal
 */
export const watchShelf = (listener, signal) =>
  listen(window, "storage", ({ key }) => key?.endsWith(".lessons") && listener(), signal);

export const newKey = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @param {string | undefined} key */
export const keptOutline = (key) => shelf().outlines.find((outline) => outline.key === key);

/**
 * An empty lesson if none has this key.
 * @param {string} key
 * @returns {KeptLesson}
 */
export const keptLesson = (key) =>
  shelf().lessons.find((lesson) => lesson.key === key) ?? { key, title: "", items: [] };

/**
 * @template {{key: string}} T
 * @param {T[]} list
 * @param {T} one
 */
const withReplaced = (list, one) =>
  list.some(({ key }) => key === one.key)
    ? list.map((old) => (old.key === one.key ? one : old))
    : [one, ...list];

/** @param {KeptOutline} outline */
export const keepOutline = (outline) =>
  store({ outlines: withReplaced(shelf().outlines, outline) });

/**
 * @param {string} key
 * @param {Partial<KeptLesson>} changed
 */
export const changeLesson = (key, changed) =>
  store({ lessons: withReplaced(shelf().lessons, { ...keptLesson(key), ...changed }) });

/** @param {string} key */
export const dropLesson = (key) =>
  store({ lessons: shelf().lessons.filter((lesson) => lesson.key !== key) });

/**
 * Takes it out of every lesson too.
 * @param {string} key
 */
export function dropOutline(key) {
  const { outlines, lessons } = shelf();
  const isOther = (/** @type {Item} */ item) => item.key !== key;
  store({
    outlines: outlines.filter(isOther),
    lessons: lessons.map((lesson) => ({ ...lesson, items: lesson.items.filter(isOther) })),
  });
}

/**
 * @param {Item} a
 * @param {Item} b
 */
export const isSameItem = (a, b) => a.id === b.id && a.key === b.key;

/**
 * @param {string} key the lesson's
 * @param {Item} item
 */
export function addItem(key, item) {
  const { items } = keptLesson(key);
  if (items.some((other) => isSameItem(other, item))) return;
  if (items.length >= MAX_OUTLINES) {
    return toast(t("challenge/lessons.full", { limit: MAX_OUTLINES }), { bad: true });
  }
  changeLesson(key, { items: [...items, item] });
}

/**
 * @param {Item} item
 * @returns {LessonOutline}
 */
export function outlineOf({ id, key }) {
  const kept = keptOutline(key);
  return kept ? { name: kept.name, tiles: kept.tiles, only: kept.only } : { id };
}

/**
 * As it goes into a link or to the server.
 * @param {Omit<KeptLesson, "key">} kept
 * @returns {Lesson}
 */
export const lessonOf = ({ title, items }) => ({
  title: title.trim() || t("challenge/lessons.untitled"),
  outlines: items.map(outlineOf),
});

/**
 * One outline travels as a lesson without a title.
 * @param {LessonOutline} outline
 * @returns {Lesson}
 */
export const alone = (outline) => ({ title: "", outlines: [outline] });

/**
 * @param {LessonOutline} outline
 * @returns {Item}
 */
function adoptOutline(outline) {
  const { id, name = "", tiles = [], only = false } = outline;
  if (id) return { id };
  const code = encodeLesson(alone(outline));
  const known = shelf().outlines.find((kept) => encodeLesson(alone(kept)) === code);
  if (known) return { key: known.key };
  const key = newKey();
  keepOutline({ key, name, tiles, only });
  return { key };
}

/**
 * Keeps what a link holds, unless it is kept already.
 * @param {Lesson} lesson
 * @returns {string | null} the lesson's key, or null for a single outline
 */
export function adopt(lesson) {
  const items = lesson.outlines.map(adoptOutline);
  if (!lesson.title && items.length === 1 && items[0].key) return null;
  const code = encodeLesson(lessonOf({ title: lesson.title, items }));
  const known = shelf().lessons.find((kept) => encodeLesson(lessonOf(kept)) === code);
  if (known) return known.key;
  const key = newKey();
  changeLesson(key, { title: lesson.title, items });
  return key;
}
