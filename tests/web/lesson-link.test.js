import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLesson, encodeLesson, hashOf } from "../../src/tiletable/challenge/web/book/link.js";

const tiles = [
  { tile: 0, x: 0, y: 10, turn: 359.9, flipped: false },
  { tile: 13, x: 4.667, y: 5.333, turn: 45, flipped: true },
];
const lesson = {
  title: "Größen 🐈",
  outlines: [{ id: "cat" }, { name: "Roof", tiles, only: true }, { name: "", tiles, only: false }],
};
const CODE = "1R3LDtsOfZW4g8J-QiP8AY2F0_wZSb29m__-Y9tVTABIB8w7iCAX__5j21VMAEgHzDuIIogsg";

const signed = (text) => text + hashOf(text).toString(36).slice(-4);

test("a code of version 1 is read as it always was", () => {
  assert.deepEqual(decodeLesson(CODE), lesson);
  assert.equal(encodeLesson(lesson), CODE);
});

test("a turn below zero and long numbers are rounded", () => {
  const odd = { tile: 4, x: 1.23456, y: 2, turn: -90, flipped: false };
  const { outlines } = decodeLesson(encodeLesson({ title: "", outlines: [{ tiles: [odd] }] }));
  assert.deepEqual(outlines[0].tiles, [{ ...odd, x: 1.235, turn: 270 }]);
});

test("a code that is cut or changed anywhere is garbled", () => {
  for (let at = 0; at < CODE.length; at++) {
    const [start, end] = [CODE.slice(0, at), CODE.slice(at + 1)];
    for (const code of [start, start + end, `${start}${CODE[at] === "x" ? "y" : "x"}${end}`]) {
      assert.throws(() => decodeLesson(code), { reason: "garbled" }, code);
    }
  }
});

test("so is one with a true checksum that ends too soon", () => {
  for (const length of [1, 2, 10, CODE.length - 8]) {
    assert.throws(() => decodeLesson(signed(CODE.slice(0, length))), { reason: "garbled" });
  }
});

test("a later version says so, and the end of a sentence does no harm", () => {
  assert.throws(() => decodeLesson(signed("2abc")), { reason: "newer" });
  assert.deepEqual(decodeLesson(`${CODE}).`), lesson);
});
