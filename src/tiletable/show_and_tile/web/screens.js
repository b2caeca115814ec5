// Show & Tile at a table.

import { loadStyle } from "../../web/shell/assets.js";
import { loadWords } from "../../words/web/word.js";
import { loadBuild } from "./steps/build.js";

export { menu } from "./host/menu.js";
export { mountOptions } from "./options.js";
export { describeMissed } from "./stage/late.js";
export { mount } from "./stage/stage.js";

const STYLES = [
  "stage/stage",
  "stage/mat",
  "stage/scoreboard",
  "stage/reactions",
  "steps/choose",
  "steps/guess",
  "steps/finale",
  "reveal/guess-cards",
  "reveal/reveal",
  "gallery/gallery",
];

export const load = () =>
  Promise.all([
    loadBuild(),
    loadWords(),
    ...STYLES.map((name) => loadStyle(`show_and_tile/web/${name}.css`)),
  ]);
