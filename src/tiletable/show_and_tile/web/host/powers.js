// What the host may do. A stand-in has fewer powers, and is not offered what would be refused.

/** @typedef {import("../types.js").Table} Table */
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
export const runsStep = (table) => (table.view.state.review ? mayReview(table) : table.isHost);

/**
 * Whether the host may end the game and unhide. A stand-in for a teacher can do neither, just as
 * they cannot abandon the game for the lobby.
 * @param {Table} table
 */
export const hasFullSay = (table) => table.may("lobby");

/**
 * @param {Table} table
 * @returns {Moderator}
 */
export const moderatorAt = (table) => ({
  mayHide: () => runsStep(table),
  mayUnhide: () => hasFullSay(table),
  act: (action) => table.act(action),
});
