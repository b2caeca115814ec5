// The critic's line on a picture, once its word is out.

import { t } from "../../../web/shell/text.js";
import { isolated, names } from "../stage/people.js";
import { grouped } from "./groups.js";

/** How many lines the catalogue has for each outcome. */
const LINES = { silence: 1, agreed: 3, nobody: 6, one: 3, some: 3, all: 4 };

/**
 * Every screen arrives at the same line, and neighbouring pictures at different ones.
 * @param {import("../types.js").View} view
 * @param {import("../types.js").Reveal} reveal
 */
export function verdict({ seats, state, number }, { artist, guesses, index, count, word }) {
  const right = guesses.filter((guess) => guess.right).map(({ seat }) => seat);
  const loudest = grouped(guesses)
    .filter(({ text }) => text !== null)
    .pop();
  /** @type {keyof typeof LINES} */
  let outcome = "some";
  if (!right.length) {
    if (!loudest) outcome = "silence";
    else outcome = loudest.seats.length > Math.max(1, guesses.length / 2) ? "agreed" : "nobody";
  } else if (right.length >= state.builders.length - 1) outcome = "all";
  else if (right.length === 1) outcome = "one";

  const line = ((number + (state.round - 1) * count + index) % LINES[outcome]) + 1;
  return t(`show-and-tile.verdict.${outcome}.${line}`, {
    artist: names(seats, [artist]),
    names: names(seats, right),
    guess: isolated(loudest?.text ?? ""),
    word: isolated(word ?? ""),
  });
}
