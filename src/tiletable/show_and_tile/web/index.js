// Show & Tile at a table.

import { loadStyle } from "../../web/shell/assets.js";
import { loadText } from "../../web/shell/text.js";
import { loadBuild } from "./steps/build.js";

export { menu } from "./host/menu.js";
export { mountOptions } from "./options.js";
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
    loadText("words"),
    loadStyle("words/web/word-list.css"),
    loadText("show-and-tile"),
    ...STYLES.map((name) => loadStyle(`show_and_tile/web/${name}.css`)),
  ]);
