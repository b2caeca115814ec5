// Sounds, made in the browser.

import { readStorage, writeStorage } from "./storage.js";

/** @type {AudioContext | null} */
let audio = null;

/** Browsers allow sound only once the page has been touched. */
function unlock() {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, unlock, true);

/** @returns {boolean} */
export const isMuted = () => readStorage("muted", false);

/** @param {boolean} muted */
export const setMuted = (muted) => writeStorage("muted", muted);

/**
 * One note that fades out. `at` is seconds from now, and `to` a pitch to slide to.
 * @param {number} hertz
 * @param {number} [seconds]
 * @param {{at?: number, to?: number, volume?: number, wave?: OscillatorType}} [options]
 */
export function tone(hertz, seconds = 0.15, { at = 0, to, volume = 0.2, wave = "triangle" } = {}) {
  if (audio?.state !== "running" || isMuted()) return;
  const start = audio.currentTime + at;
  const note = new OscillatorNode(audio, { type: wave, frequency: hertz });
  const loudness = new GainNode(audio, { gain: 0 });
  note.frequency.setValueAtTime(hertz, start);
  if (to) note.frequency.exponentialRampToValueAtTime(to, start + seconds);
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + 0.005);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(start + seconds);
}

/**
 * @param {number[]} semitones above the C of 523 Hz
 * @param {number} beat seconds from note to note
 */
function tune(semitones, beat) {
  semitones.forEach((step, index) => {
    const last = index === semitones.length - 1;
    tone(523.25 * 2 ** (step / 12), beat * (last ? 5 : 2), { at: index * beat });
  });
}

const SOUNDS = {
  tap: () => tone(660, 0.05, { volume: 0.1 }),
  place: () => tone(320, 0.09, { to: 130, volume: 0.35 }),
  lift: () => tone(240, 0.09, { to: 480 }),
  flip: () => tone(400, 0.12, { to: 900, wave: "sine" }),
  tick: () => tone(880, 0.07, { wave: "square", volume: 0.05 }),
  timeUp: () => tune([0, -5, -12], 0.11),
  join: () => tune([0, 7], 0.08),
  turn: () => tune([4, 9], 0.09),
  start: () => tune([-5, 0, 4, 7], 0.09),
  right: () => tune([7, 12, 16], 0.07),
  wrong: () => tone(220, 0.35, { to: 140, wave: "sawtooth", volume: 0.08 }),
  win: () => tune([0, 4, 7, 12, 7, 12, 16], 0.12),
};

/** @param {keyof typeof SOUNDS} name */
export const play = (name) => SOUNDS[name]();
