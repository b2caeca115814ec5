// The reveal's sounds: each figure's babble, the clatter of tiles, and a drum roll.

import { tone } from "../../../web/shell/sound.js";

const SYLLABLE_SECONDS = 0.09;
const LEAST_SYLLABLES = 3;
const ROLL_SECONDS = 0.06;
/** @type {OscillatorType[]} */
const TIMBRES = ["triangle", "square", "sawtooth"];

/**
 * A seat always has the same voice, and the letters give the tune.
 * @param {number} seat
 * @param {string} text
 * @param {number} seconds
 */
export function babble(seat, text, seconds) {
  const wave = TIMBRES[seat % TIMBRES.length];
  const volume = wave === "triangle" ? 0.18 : 0.05;
  const syllables = Math.max(LEAST_SYLLABLES, Math.round(seconds / SYLLABLE_SECONDS));
  for (let index = 0; index < syllables; index++) {
    const semitones = ((seat * 5) % 14) + (text.charCodeAt(index % text.length) % 7);
    const hertz = 220 * 2 ** (semitones / 12);
    tone(hertz, SYLLABLE_SECONDS, { at: index * SYLLABLE_SECONDS, to: hertz * 1.15, wave, volume });
  }
}

/**
 * @param {number} tiles
 * @param {number} seconds
 */
export function clatter(tiles, seconds) {
  for (let index = 0; index < tiles; index++) {
    tone(300 + 25 * index, 0.07, { at: (index * seconds) / tiles, to: 140, volume: 0.2 });
  }
}

/** @param {number} seconds */
export function drumRoll(seconds) {
  for (let at = 0; at < seconds; at += ROLL_SECONDS) {
    tone(150 + 40 * at, ROLL_SECONDS, { at, to: 70, volume: 0.08 + (0.25 * at) / seconds });
  }
}

/** Four falling notes of a sad trombone. */
export function lament() {
  [233, 220, 208].forEach((hertz, index) => {
    tone(hertz, 0.3, { at: index * 0.25, wave: "sawtooth", volume: 0.08 });
  });
  tone(196, 0.9, { at: 0.75, to: 170, wave: "sawtooth", volume: 0.08 });
}
