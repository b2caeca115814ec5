// A bot's demonstration of a word, and notes on how the bots play.

import { replay } from "../../../tangram/web/replay.js";
import { service } from "../../../web/shell/api.js";
import { openDialog } from "../../../web/shell/dialog.js";
import { button, fill, h, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { explain, t } from "../../../web/shell/text.js";
import { closeUp, createMat } from "./mat.js";
import { isolated, names } from "./people.js";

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
    openDialog(title, content);
    try {
      await demonstrate(mat, request);
    } catch (error) {
      fill(content, h("p", { role: "alert" }, explain(error)));
    }
  };
  const label = t("show-and-tile.show_me_how", { word });
  return button([icon("bot"), label], onclick, "show-me-how");
}

/**
 * Says which guesser the bots use, once there are bots.
 */
export function createGuesserNote() {
  const node = h("p", { class: "bot-note muted", hidden: true });
  let asked = false;
  /** @param {View} view */
  async function update({ seats }) {
    const wanted = seats.some((seat) => seat.bot && !seat.left);
    node.hidden = !wanted;
    if (asked || !wanted) return;
    asked = true;
    const artwork = { colours: ["blue", "red"], tiles: [] };
    // A footnote is not worth an error message.
    /** @type {Services["guess"] | null} */
    const answer = await service("show-and-tile", "guess", { artwork }).catch(() => null);
    if (answer) setText(node, t(`show-and-tile.guesser.${answer.guesser}`));
  }
  return { node, update };
}

/** @param {View} view */
export function deckNote({ seats, state: { from_deck: bots } }) {
  if (!bots.length) return "";
  return t("show-and-tile.from_deck", { names: names(seats, bots), count: bots.length });
}
