// A bot's demonstration of a word, and a note on where the bots' words come from.

import { replay } from "../../../tangram/web/replay.js";
import { closeUp, createMat } from "../../../tangram/web/stage/mat.js";
import { isolated, names } from "../../../tangram/web/stage/people.js";
import { service } from "../../../web/shell/api.js";
import { openDialog, transient } from "../../../web/shell/dialog.js";
import { button, fill, h } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { explain, t } from "../../../web/shell/text.js";

/** @import { Services } from "../server" */
/** @import { View } from "../types.js" */
/** @typedef {{word: string, language: string, colours?: string[]}} Request */

const LESSON_SECONDS = 4;

/**
 * Has a bot build a word on a mat, tile by tile.
 * @param {{picture: import("../../../tangram/web/picture.js").Picture}} mat
 * @param {Request} request
 */
export async function demonstrate(mat, request) {
  /** @type {Services["build"]} */
  const { artwork } = await service("show-and-tile", "build", request);
  mat.picture.node.setAttribute("viewBox", closeUp(artwork));
  replay(mat.picture, artwork, null, LESSON_SECONDS);
}

/** @param {Request} request */
export function showMeHowButton(request) {
  const word = isolated(request.word);
  const onclick = async () => {
    const title = t("show-and-tile.bot_builds", { word });
    const mat = createMat(title);
    const content = h("div", { class: "dialog-picture" }, mat.node);
    transient(openDialog(title, content));
    try {
      await demonstrate(mat, request);
    } catch (error) {
      fill(content, h("p", { role: "alert" }, explain(error)));
    }
  };
  const label = t("show-and-tile.show_me_how", { word });
  return button([icon("bot"), label], onclick, "show-me-how");
}

/** @param {View} view */
export function deckNote({ seats, state: { from_deck: bots } }) {
  if (!bots.length) return "";
  return t("show-and-tile.from_deck", { names: names(seats, bots), count: bots.length });
}
