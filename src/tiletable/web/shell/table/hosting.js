// Who is in charge of a table, and their switches for it, whichever game is played.

import { h } from "../dom.js";
import { fieldGroup, toggleField } from "../fields.js";
import { GAMES } from "../games.js";
import { t } from "../text.js";

/** @import { Table, View } from "../types.js" */

/** @param {View} view */
export const ownerName = ({ owner, seats }) => (owner === null ? "" : seats[owner].name);

/**
 * What a stand-in can do and what has to wait; "" for anyone else.
 * @param {Table} table
 */
export function standInNote({ view, isHost, isOwner }) {
  if (!isHost || isOwner) return "";
  const name = ownerName(view);
  if (view.owner_is_teacher) return t("shell/table.standing_in_for_teacher", { name });
  return t("shell/table.standing_in", { name });
}

/**
 * Whether the game stands still until the owner is back. The screen then says so itself.
 * @param {Table} table
 */
export const waitsForOwner = ({ view, may }) =>
  GAMES[view.game].waitsForOwner?.(view) || (view.paused && !may("resume"));

const SETTINGS = ["locked", "hide_code", "spectators", "family_filter"];

/** @param {Table} table */
export function createSettings(table) {
  const fields = SETTINGS.map((name) =>
    toggleField(table, {
      name,
      group: "settings",
      label: t(`shell/table.setting.${name}`),
      hint: t(`shell/table.setting.${name}.hint`),
    }),
  );
  return fieldGroup(h("div"), fields);
}
