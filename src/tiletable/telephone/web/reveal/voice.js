// Reads the texts of the reveal aloud, with a voice that the device has itself.

import { isMuted } from "../../../web/shell/sound.js";
import { readStorage, writeStorage } from "../../../web/shell/storage.js";
import { t } from "../../../web/shell/text.js";

/** @import { Table } from "../types.js" */

const SETTING = "read_aloud";
const PITCHES = [1, 1.4, 0.7, 1.2, 0.85];

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
// Chromium starts to list its voices only once it has been asked.
synthesis?.getVoices();

/**
 * Any other voice would send the players' words to its maker.
 * @param {Table} table
 */
const localVoice = ({ view }) =>
  synthesis
    ?.getVoices()
    .find(({ localService, lang }) => localService && lang.startsWith(view.options.language));

/**
 * @param {Table} table
 * @returns {boolean}
 */
const isWanted = (table) => readStorage(SETTING, table.screen);

export const hush = () => synthesis?.cancel();

/**
 * Returns whether the text is being read.
 * @param {Table} table
 * @param {number} seat its author, who sets the pitch
 * @param {string} text
 */
export function readAloud(table, seat, text) {
  const voice = localVoice(table);
  if (!voice || !isWanted(table) || isMuted()) return false;
  const pitch = PITCHES[seat % PITCHES.length];
  hush();
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, pitch }));
  return true;
}

/**
 * @param {Table} table
 * @returns {import("../../../web/shell/types.js").MenuEntry[]}
 */
export function voiceEntries(table) {
  if (table.view.status !== "playing" || !localVoice(table)) return [];
  const isOn = isWanted(table);
  const label = t(isOn ? "telephone.menu.voice_off" : "telephone.menu.voice_on");
  return [{ label, run: () => writeStorage(SETTING, !isOn) }];
}
