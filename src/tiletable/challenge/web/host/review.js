// The pictures of a word as the host checks them, before or while the class votes.

import { createMatWall } from "../../../tangram/web/stage/mat-wall.js";
import { openDialog, transient } from "../../../web/shell/dialog.js";
import { button, h } from "../../../web/shell/dom.js";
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
  const { at, state } = table.view;
  const wall = createPictureWall(table, signal);
  const approve = () => table.actAsHost({ type: "approve", at });
  frame.say(state.word ?? "", t("tangram/stage.review.hint"));
  frame.body.append(wall.node);
  frame.foot.append(button(t("tangram/stage.approve"), approve, "primary big"));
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
  const label = t("tangram/stage.hide_a_picture");
  function run() {
    const { body, close, signal } = transient(openDialog(label));
    const wall = createPictureWall(table, signal);
    body.append(h("div", { class: "dialog-wall" }, wall.node));
    const follow = () => (table.view.at === at ? wall.update(table.view) : close());
    table.on("view", follow, signal);
    follow();
  }
  return [{ label, run }];
}
