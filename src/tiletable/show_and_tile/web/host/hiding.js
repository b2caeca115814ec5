// The buttons that hide a picture or a guess.

import { createHideButton } from "../../../tangram/web/stage/moderation.js";
import { names } from "../../../tangram/web/stage/people.js";
import { t } from "../../../web/shell/text.js";

/**
 * @param {import("../../../tangram/web/stage/moderation.js").Moderator | null} moderator
 * @param {{artist: number, round: number, guessers?: () => number[]}} target
 *   the picture, or with `guessers` those seats' guesses at it
 */
export function hideButtonFor(moderator, { guessers, ...picture }) {
  const guesses = guessers && (() => guessers().map((guesser) => ({ ...picture, guesser })));
  const button = createHideButton(moderator, guesses ?? picture, { onPicture: !guessers });
  return {
    node: button.node,
    /**
     * @param {import("../server").SeatInfo[]} seats
     * @param {boolean} hidden
     */
    update(seats, hidden) {
      const label = guessers
        ? t("show-and-tile.hide_guess", { name: names(seats, guessers()) })
        : t("tangram/stage.hide_picture", { name: names(seats, [picture.artist]) });
      button.update(hidden, label);
    },
  };
}
