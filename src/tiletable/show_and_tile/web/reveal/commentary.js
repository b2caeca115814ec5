// The hints, verdicts and sounds of a picture's reveal.

import { burstConfetti, throwConfetti } from "../../../tangram/web/show/effects.js";
import { isolated, names } from "../../../tangram/web/stage/people.js";
import { play, tone } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { rightGuessers } from "../gallery/exhibit.js";
import { grouped } from "./guess-cards.js";

/** @import { Reveal } from "../server" */
/** @import { View } from "../types.js" */

/**
 * @param {View} view
 * @param {Reveal} reveal
 * @param {boolean} presents whether this device moves the reveal on
 */
export function whatToDo({ seats, host, state }, { artist, word, guesses, spoken }, presents) {
  if (word !== null && spoken.length > 0) return presents ? t("show-and-tile.aloud.credit") : "";
  const doubtful = guesses.some(({ right, text, ruling }) => !right && !ruling && text !== null);
  const task = word === null ? "show" : doubtful ? "accept" : "next";
  const quick = state.timers.quick_reveal;
  if (presents) {
    return t(`show-and-tile.reveal.${quick ? "quick" : "hint"}_${task}`);
  }
  const { bot, connected } = seats[artist];
  // A bot shows its word and moves on, but never judges.
  const artistActs = bot ? task !== "accept" : connected;
  const actor = artistActs ? artist : host;
  if (actor === null || (quick && task !== "accept")) {
    return t(`show-and-tile.reveal.quick_${task === "show" ? "show" : "next"}`);
  }
  const line = task === "accept" && (quick || bot) ? "judge" : task;
  return t(`show-and-tile.reveal.wait_${line}`, { name: names(seats, [actor]) });
}

/**
 * @param {View} view
 * @param {Reveal} reveal
 */
export function nextLabel({ state }, { word, index, count }) {
  if (word === null) return t("show-and-tile.reveal.show_word");
  if (index + 1 < count) return t("show-and-tile.reveal.next_picture");
  return t(`show-and-tile.reveal.${state.round < state.rounds ? "next_round" : "finish"}`);
}

/**
 * The audience's guesses are only counted, but each member sees how their own did.
 * @param {View} view
 * @param {Reveal} reveal
 */
export function footnote({ state, seats }, { artist, audience: { guessed, right }, yours }) {
  const lines = [];
  if (state.part === "audience" && yours) {
    const outcome = yours.right === null ? "yours" : `yours_${yours.right ? "right" : "wrong"}`;
    lines.push(t(`show-and-tile.reveal.${outcome}`, { guess: isolated(yours.text) }));
  }
  if (guessed > 0) {
    const key = right === null ? "audience_guessed" : "audience";
    lines.push(t(`show-and-tile.reveal.${key}`, { right: right ?? 0, count: guessed }));
  }
  if (state.from_deck.includes(artist)) {
    lines.push(t("show-and-tile.from_deck", { names: names(seats, [artist]), count: 1 }));
  }
  return lines.join(" ");
}

function sadTrombone() {
  [233, 220, 208, 196].forEach((hertz, index) => {
    const seconds = index === 3 ? 1.1 : 0.4;
    tone(hertz, seconds, { at: index * 0.3, to: hertz * 0.95, wave: "sawtooth", volume: 0.08 });
  });
}

/** @param {Reveal} reveal */
const countRight = (reveal) => (reveal.word === null ? null : rightGuessers(reveal).length);

/**
 * Cheers or groans at the word, and cheers at each guess that is accepted after it.
 * @param {HTMLElement} stage
 * @param {HTMLElement} word
 * @param {Reveal} before
 * @param {Reveal} now
 */
export function applaud(stage, word, before, now) {
  const [earlier, right] = [countRight(before), countRight(now)];
  if (right === null || right === earlier) return;
  if (right > (earlier ?? 0)) play("right");
  else if (earlier === null && now.spoken.length === 0) sadTrombone();
  if (right > 0 && right === now.guesses.length + now.spoken.length) throwConfetti(stage, 36);
  else if (right > (earlier ?? 0)) burstConfetti(stage, word, 20);
}

/** How many lines the catalogue has for each outcome. */
const LINES = { silence: 1, agreed: 3, nobody: 6, one: 3, some: 3, all: 4 };

/**
 * A joke about how a picture did. Every screen picks the same one, and consecutive pictures
 * get different ones.
 * @param {View} view
 * @param {Reveal} reveal
 */
export function verdict({ seats, state, number }, reveal) {
  const { artist, guesses, spoken, index, count, word } = reveal;
  const right = rightGuessers(reveal);
  // A spoken guess may yet be credited.
  if (spoken.length > 0 && right.length === 0) return "";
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
