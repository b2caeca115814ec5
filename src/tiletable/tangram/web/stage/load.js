// The stage's styles and texts.

import { loadStyle } from "../../../web/shell/assets.js";
import { loadText } from "../../../web/shell/text.js";
import { loadShow } from "../show/backdrop.js";
import { loadTiles } from "../tiles.js";

const STYLES = ["stage", "mat", "scoreboard", "reactions", "finale", "keyboard", "tv"];

/** Call it before loading a game's styles, which then override these. */
export const loadStage = () =>
  Promise.all([
    loadTiles(),
    loadText("tangram/stage"),
    loadShow(),
    ...STYLES.map((name) => loadStyle(`tangram/web/stage/${name}.css`)),
  ]);
