// The packs of words that come with the game.

import { t } from "../../web/shell/text.js";

const PACKS = [
  "first-words",
  "sports-and-jobs",
  "fairy-tales",
  "winter-holidays",
  "sea-and-space",
  "around-the-world",
];

/** Each pack's name in the API, and its title. */
export const packChoices = () => PACKS.map((pack) => [pack, t(`words.pack.${pack}`)]);
