// What this device can do about one seat.

import { askText, confirmed } from "../dialog.js";
import { MAX_NAME_LENGTH } from "../fields.js";
import { t } from "../text.js";
import { toastError } from "../toast.js";

/** @import { MenuEntry, Seat, Table } from "../types.js" */

/**
 * A stand-in has no say over the owner's seat.
 * @param {Table} table
 * @param {string} type
 * @param {number} seat
 */
export const mayManage = (table, type, seat) =>
  table.may(type) && (table.isOwner || seat !== table.view.owner);

/**
 * The host moves anyone between games, and people move themselves unless the table is locked.
 * @param {Table} table
 * @param {number} seat
 * @param {Seat["role"]} role
 * @returns {MenuEntry | false}
 */
export function moveEntry(table, seat, role) {
  const { seats, status, settings, limits, host } = table.view;
  const asHost = mayManage(table, "set_role", seat);
  const allowed = asHost || (table.localSeats.includes(seat) && !settings.locked);
  const { bot, left, role: present } = seats[seat];
  if (!allowed || bot || left || present === role || status === "playing") return false;
  const label = {
    player: t("shell/table.to_players"),
    // In a game without an audience, that role is for sitting out.
    audience: limits.max_audience > 0 ? t("shell/table.to_audience") : t("shell/table.sit_out"),
    presenter: t("shell/table.to_presenter"),
  }[role];
  const actor = { seat: asHost ? Number(host) : seat };
  return { label, run: () => table.act({ type: "set_role", seat, role }, actor) };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} name
 */
async function renameSeat(table, seat, name) {
  const action = { type: "rename", seat, name };
  try {
    await table.act(action, { quiet: true, seat: Number(table.view.host) });
  } catch (/** @type {any} */ error) {
    if (error.code !== "name_rude" || !table.isOwner) return toastError(error);
    if (await confirmed(name, t("shell.use_anyway"), t("shell.name_filtered"))) {
      table.actAsHost({ ...action, allow: true });
    }
  }
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {MenuEntry[]}
 */
export function seatEntries(table, seat) {
  const { host, owner, seats } = table.view;
  const { name, bot, left, removed } = seats[seat];
  const nameless = removed && name === t("shell.removed");
  const may = (/** @type {string} */ type) => mayManage(table, type, seat);

  const rename = async () => {
    const value = nameless ? "" : name;
    const field = { label: t("shell/table.name"), value, maxlength: MAX_NAME_LENGTH };
    const wanted = await askText(name, { ...field, yes: t("shell/table.rename") });
    if (wanted !== null) await renameSeat(table, seat, wanted);
  };
  const handHost = async () => {
    const question = t("shell/table.hand_host_question", { name });
    const detail = t("shell/table.hand_host_detail", { name });
    if (await confirmed(question, t("shell/table.hand_host"), detail)) {
      table.actAsHost({ type: "hand_host", seat });
    }
  };
  const kick = async () => {
    const question = t("shell/table.kick_question", { name });
    if (bot || (await confirmed(question, t("shell/table.kick"), t("shell/table.kick_detail")))) {
      table.actAsHost({ type: "kick", seat });
    }
  };

  const leave = async () => {
    if (await confirmed(name, t("shell/table.leave"))) table.act({ type: "leave" }, { seat });
  };

  const other = seat !== host;
  const shares = table.localSeats.length > 1 && table.localSeats.includes(seat) && !left;
  return [
    may("rename") && { label: t("shell/table.rename"), run: rename },
    moveEntry(table, seat, "player"),
    moveEntry(table, seat, "audience"),
    seat === owner && moveEntry(table, seat, "presenter"),
    may("hand_host") &&
      other &&
      !bot &&
      !left && { label: t("shell/table.hand_host"), run: handHost },
    shares && { label: t("shell/table.leave"), run: leave, danger: true },
    may("kick") && other && !nameless && { label: t("shell/table.kick"), run: kick, danger: true },
  ].filter((entry) => entry !== false);
}
