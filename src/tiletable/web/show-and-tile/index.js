// Show & Tile at a table.

import { loadStyle } from "../shell/assets.js";
import { loadText } from "../shell/text.js";
import { loadBuild } from "./editor/build-step.js";

export { menu } from "./host/menu.js";
export { mountOptions } from "./lobby/options.js";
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
  "lobby/word-list",
];

export const load = () =>
  Promise.all([
    loadBuild(),
    loadText("show-and-tile"),
    ...STYLES.map((name) => loadStyle(`show-and-tile/${name}.css`)),
  ]);
