// The switch that takes a picture or a guess off every screen.

import { set } from "../../../web/shell/dom.js";
import { iconButton } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { names } from "../stage/people.js";

/** @typedef {import("./powers.js").Moderator} Moderator */

/**
 * @param {Moderator | null} moderator without one, the button is never shown
 * @param {{artist: number, round: number, guessers?: () => number[]}} target
 *   the picture, or with `guessers` those seats' guesses at it
 */
export function createHideButton(moderator, { artist, round, guessers }) {
  let isHidden = false;
  const node = iconButton("hide", "", () => {
    const action = { type: "hide", artist, round, hidden: !isHidden };
    for (const guesser of guessers?.() ?? [undefined]) moderator?.act({ ...action, guesser });
  });
  node.classList.add("hide-button");
  node.classList.toggle("on-picture", !guessers);
  return {
    node,
    /**
     * @param {import("../types.js").Seat[]} seats
     * @param {boolean} hidden
     */
    update(seats, hidden) {
      isHidden = hidden;
      const label = guessers
        ? t("show-and-tile.hide_guess", { name: names(seats, guessers()) })
        : t("show-and-tile.hide_picture", { name: names(seats, [artist]) });
      const offered = hidden ? moderator?.mayUnhide() : moderator?.mayHide();
      set(node, { hidden: !offered, "aria-pressed": hidden, "aria-label": label, title: label });
    },
  };
}
