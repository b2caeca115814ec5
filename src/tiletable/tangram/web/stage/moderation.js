// What the host may do, and the button that hides a picture or a text from every screen. A
// stand-in is not offered what would be refused.

import { set } from "../../../web/shell/dom.js";
import { iconButton } from "../../../web/shell/icons.js";

/** @import { Table } from "./types.js" */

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
 * @param {Moderator["act"] | null} moderate as a gallery gets it
 * @returns {Moderator | null}
 */
export const galleryModerator = (moderate) =>
  moderate && { mayHide: () => true, mayUnhide: () => true, act: moderate };

/**
 * @param {Moderator | null} moderator without one, the button is never shown
 * @param {object | (() => object[])} target the fields of the action `hide`, or of several
 * @param {{onPicture?: boolean}} [place]
 */
export function createHideButton(moderator, target, { onPicture = true } = {}) {
  let isHidden = false;
  const node = iconButton("hide", "", () => {
    const hidden = !isHidden;
    const targets = typeof target === "function" ? target() : [target];
    for (const fields of targets) moderator?.act({ type: "hide", ...fields, hidden });
  });
  node.classList.add("hide-button");
  node.classList.toggle("on-picture", onPicture);
  return {
    node,
    /**
     * @param {boolean} hidden
     * @param {string} label
     */
    update(hidden, label) {
      isHidden = hidden;
      const offered = hidden ? moderator?.mayUnhide() : moderator?.mayHide();
      set(node, { hidden: !offered, "aria-pressed": hidden, "aria-label": label, title: label });
    },
  };
}
