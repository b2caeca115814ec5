import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dayOf,
  extended,
  outlineOfDay,
  streakOn,
} from "../../src/tiletable/challenge/web/book/daily.js";

const book = Array.from({ length: 100 }, (_, number) => ({ id: `outline-${number}` }));

test("any run of days goes through the whole book, whatever order the book is in", () => {
  const days = book.map((_, number) => 20_817 + number);
  const outlines = days.map((day) => outlineOfDay(book, day));
  assert.equal(new Set(outlines).size, book.length);
  assert.deepEqual(
    days.map((day) => outlineOfDay([...book].reverse(), day)),
    outlines,
  );
});

test("a day lasts from local midnight to midnight, also when the clocks change", () => {
  process.env.TZ = "Europe/Berlin";
  const times = ["03-27T23:59", "03-28T00:00", "03-28T23:59", "03-29T00:00"];
  const days = times.map((time) => dayOf(new Date(`2027-${time}`)));
  assert.deepEqual(
    days.map((day) => day - days[0]),
    [0, 1, 1, 2],
  );
});

test("a streak grows once a day, and ends after a day that was missed", () => {
  const streak = [10, 11, 11, 12, 11].reduce(extended, { day: 0, length: 0 });
  assert.deepEqual(
    [12, 13, 14].map((day) => streakOn(streak, day)),
    [3, 3, 0],
  );
  assert.deepEqual(extended(streak, 14), { day: 14, length: 1 });
});
