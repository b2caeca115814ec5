// A lesson as a short code for a link. Links are kept for years, so a version never changes.
//
// A code is the version's character, the bytes in base64url, and a checksum of both. The bytes of
// version 1 are the title, and for each outline either 0 and its id, or a count, its name and its
// tiles. The count is 1 + 2 × tiles + only.

/** @import { Placement } from "../../../tangram/web/tiles.js" */
/** @typedef {{id?: string | null, name?: string, tiles?: Placement[], only?: boolean}} LessonOutline */
/** @typedef {{title: string, outlines: LessonOutline[]}} Lesson */

const VERSION = "1";
const CHECKSUM_LENGTH = 4;
/** No UTF-8 text has this byte. */
const END_OF_TEXT = 255;
const TILE_BYTES = 6;
/** A tile is one number with these digits: x and y in 1/1000, turn in 1/10 degree, tile, side. */
const RADICES = [10_001, 10_001, 3600, 14, 2];

export class BrokenLink extends Error {
  /** @param {"garbled" | "newer"} reason */
  constructor(reason) {
    super(`The lesson's link is ${reason}.`);
    this.reason = reason;
  }
}

/** FNV-1a. @param {string} text */
export const hashOf = (text) =>
  [...text].reduce((sum, c) => Math.imul(sum ^ c.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;

/** It has no "-" or "_", which a chat app would not take as a link's end. @param {string} text */
const checksum = (text) =>
  hashOf(text).toString(36).padStart(CHECKSUM_LENGTH, "0").slice(-CHECKSUM_LENGTH);

/** @param {string} text */
const textBytes = (text) => [...new TextEncoder().encode(text), END_OF_TEXT];

/** @param {Placement} placement */
function tileBytes({ tile, x, y, turn, flipped }) {
  const tenths = ((Math.round((turn ?? 0) * 10) % 3600) + 3600) % 3600;
  const digits = [Math.round(x * 1000), Math.round(y * 1000), tenths, tile, flipped ? 1 : 0];
  const number = digits.reduceRight((sum, digit, place) => sum * RADICES[place] + digit, 0);
  return Array.from({ length: TILE_BYTES }, (_, place) => Math.floor(number / 256 ** place) % 256);
}

/** @param {LessonOutline} outline */
const outlineBytes = ({ id, name = "", tiles = [], only }) =>
  id
    ? [0, ...textBytes(id)]
    : [1 + 2 * tiles.length + (only ? 1 : 0), ...textBytes(name), ...tiles.flatMap(tileBytes)];

/** @param {Lesson} lesson */
export function encodeLesson({ title, outlines }) {
  const bytes = [...textBytes(title), ...outlines.flatMap(outlineBytes)];
  const base64 = btoa(String.fromCharCode(...bytes));
  const signed = VERSION + base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  return signed + checksum(signed);
}

/** The page that plays a lesson, as `link` and `createShare` take it. @param {Lesson} lesson */
export const lessonPath = (lesson) => `challenge/lesson#${encodeLesson(lesson)}`;

/** @param {number[]} bytes @param {number} count */
function take(bytes, count) {
  if (count < 1 || count > bytes.length) throw new BrokenLink("garbled");
  return bytes.splice(0, count);
}

/** @param {number[]} bytes */
const takeText = (bytes) =>
  new TextDecoder().decode(
    new Uint8Array(take(bytes, bytes.indexOf(END_OF_TEXT) + 1).slice(0, -1)),
  );

/** @param {number[]} bytes @returns {Placement} */
function takeTile(bytes) {
  let number = take(bytes, TILE_BYTES).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const [x, y, tenths, tile, side] = RADICES.map((radix) => {
    const digit = number % radix;
    number = Math.floor(number / radix);
    return digit;
  });
  return { tile, x: x / 1000, y: y / 1000, turn: tenths / 10, flipped: side === 1 };
}

/** @param {number[]} bytes @returns {LessonOutline} */
function takeOutline(bytes) {
  const [count] = take(bytes, 1);
  const text = takeText(bytes);
  if (!count) return { id: text };
  const tiles = Array.from({ length: Math.floor((count - 1) / 2) }, () => takeTile(bytes));
  return { name: text, tiles, only: count % 2 === 0 };
}

/**
 * Throws a BrokenLink. Whether the outlines can be played is for the server to say.
 * @param {string} code the end of a sentence may have stuck to it
 * @returns {Lesson}
 */
export function decodeLesson(code) {
  const [, signed = "", sum] = /^([\w-]+)([a-z\d]{4})[.,;:!?)\]]*$/.exec(code) ?? [];
  if (sum !== checksum(signed)) throw new BrokenLink("garbled");
  if (signed[0] !== VERSION) throw new BrokenLink("newer");
  const base64 = signed.slice(1).replace(/-/g, "+").replace(/_/g, "/");
  if (base64.length % 4 === 1) throw new BrokenLink("garbled");
  const bytes = [...atob(base64)].map((character) => character.charCodeAt(0));
  const title = takeText(bytes);
  const outlines = [];
  while (bytes.length) outlines.push(takeOutline(bytes));
  return { title, outlines };
}
