// The pictures of a word as the host checks them, before or while the class votes.

import { createMatWall, hidingEntry } from "../../../tangram/web/stage/mat-wall.js";
import { approveButton } from "../../../tangram/web/stage/review.js";
import { t } from "../../../web/shell/text.js";

/** @import { Screen, Table, View } from "../types.js" */

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
const createPictureWall = (table, signal) =>
  createMatWall(table, signal, (/** @type {View} */ { state }, artist) => ({
    artwork: state.mats[artist],
    finished: true,
    hidden: state.hidden.includes(artist),
    hide: { artist, round: state.round },
  }));

/** @type {Screen} */
export function reviewScreen(table, frame, signal) {
  const { state } = table.view;
  const wall = createPictureWall(table, signal);
  frame.say(state.word ?? "", t("tangram/stage.review.hint"));
  frame.body.append(wall.node);
  frame.foot.append(approveButton(table));
  return (view) => wall.update(view);
}

/**
 * For a host who does not vote. One who does hides a picture of the pair before them.
 * @param {Table} table
 */
export function hidingEntries(table) {
  const { state, seats, you, at } = table.view;
  const isTeacher = table.isOwner && you !== null && seats[you].role === "presenter";
  if (table.screen || state.step !== "vote" || !isTeacher) return [];
  return [hidingEntry(table, createPictureWall, (view) => view.at === at)];
}
