// Replaying a finished picture, and saving it.

import { h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { savePng, saveSvg } from "../export.js";
import { saveGif } from "../gif.js";
import { pictureSvg } from "../picture.js";
import { replay } from "../replay.js";
import { toolButton } from "./tool-button.js";

const REPLAY_SECONDS = 4;

/**
 * Replays the picture on the mat, and returns the buttons that do so again and save it.
 * @param {Parameters<typeof saveGif>[0]} game
 * @param {ReturnType<typeof import("./mat.js").createMat>} mat
 * @param {Parameters<typeof saveGif>[1]} picture
 */
export function replayWithTools(game, mat, picture) {
  const { artwork, history, title } = picture;
  const again = () => replay(mat.picture, artwork, history, REPLAY_SECONDS);
  let stop = again();
  return h(
    "div",
    { class: "row centre picture-tools" },
    toolButton("play", t("tangram/stage.gallery.replay"), () => {
      stop();
      stop = again();
    }),
    toolButton("download", "GIF", () => saveGif(game, picture)),
    toolButton("download", "PNG", () => savePng(pictureSvg(artwork), title)),
    toolButton("download", "SVG", () => saveSvg(pictureSvg(artwork), title)),
  );
}
