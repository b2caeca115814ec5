// The word of a builder with real tiles, whose phone lies where the neighbours can see it.

import { h, renderOnChange } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { listen } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { starredWord } from "../../../words/web/word.js";

/**
 * A card that lies face down until it is tapped, and again once the phone has slept.
 * @param {import("../server").CardWord} word
 * @param {AbortSignal} signal
 */
export function coveredWord(word, signal) {
  let covered = true;
  const card = h("button", { class: "secret-word", onclick: () => turn(!covered) });
  const draw = renderOnChange(card, (/** @type {boolean} */ faceDown) =>
    faceDown
      ? [icon("eye"), h("small", null, t("show-and-tile.cardboard.peek"))]
      : [starredWord(word), h("small", null, t("show-and-tile.cardboard.cover"))],
  );
  /** @param {boolean} faceDown */
  function turn(faceDown) {
    covered = faceDown;
    draw(covered);
  }
  listen(document, "visibilitychange", () => turn(true), signal);
  turn(true);
  return card;
}
