// What the host may do, and the button that hides a picture or a guess from every screen. A
// stand-in is not offered what would be refused.

import { set } from "../../../web/shell/dom.js";
import { iconButton } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { names } from "../stage/people.js";

/** @import { Table } from "../types.js" */

/**
 * Whoever hides things: the host at a table, or its owner in the gallery.
 * @typedef {object} Moderator
 * @property {() => boolean} mayHide
 * @property {() => boolean} mayUnhide
 * @property {(action: import("../../../web/shell/types.js").Action) => unknown} act
 */

/** @param {Table} table */
export const mayReview = (table) => table.isHost && table.isOwner;

/**
 * A review waits for the owner.
 * @param {Table} table
 */
export const controlsStep = (table) => (table.view.state.review ? mayReview(table) : table.isHost);

/**
 * Whether the host may end the game and unhide. A stand-in for a teacher can do neither, just as
 * they cannot abandon the game for the lobby.
 * @param {Table} table
 */
export const hasFullControl = (table) => table.may("lobby");

/**
 * @param {Table} table
 * @returns {Moderator}
 */
export const moderatorAt = (table) => ({
  mayHide: () => controlsStep(table),
  mayUnhide: () => hasFullControl(table),
  act: (action) => table.actAsHost(action),
});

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
     * @param {import("../server").SeatInfo[]} seats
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
