// While the owner checks what was made: their button, and what everybody else is told.

import { button } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { names } from "./people.js";

/** @import { Table, View } from "./types.js" */

/**
 * Approves this review, and no later one.
 * @param {Table} table
 */
export function approveButton(table) {
  const { at } = table.view;
  const approve = () => table.actAsHost({ type: "approve", at });
  return button(t("tangram/stage.approve"), approve, "primary big");
}

/**
 * A heading and a hint for those who wait.
 * @param {View} view
 * @param {string} [key] of the text that says what is checked; with "_away", while the owner is away
 */
export function reviewLines({ seats, host, owner }, key = "tangram/stage.review.pictures") {
  const name = names(seats, owner === null ? [] : [owner]);
  return [t("tangram/stage.review.wait"), t(host === owner ? key : `${key}_away`, { name })];
}
