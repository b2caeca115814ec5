// What a player's card shows at a table beside the hand: who is there, the points and the bank.

import { h, renderOnChange } from "../../web/shell/dom.js";
import { icon } from "../../web/shell/icons.js";
import { t } from "../../web/shell/text.js";
import { createBank } from "./clocks.js";
import { asPoints, keepsScore } from "./match.js";
import { outcomeAtTable } from "./outcome.js";

/** @import { View } from "./server" */
/** @typedef {import("../../web/shell/types.js").Table<View>} Table */
/** @typedef {"bot" | "here" | "connected" | "away" | null} Presence */

const DEVICE = { path: "M7 3h10v18H7zM11 17h2" };

/**
 * Null for someone who has left, or is not expected to be there.
 * @param {Table} table
 * @param {number} seat
 * @returns {Presence}
 */
function presenceOf({ view: { seats, state }, localSeats }, seat) {
  if (seats[seat].left) return null;
  if (seats[seat].bot) return "bot";
  if (localSeats.includes(seat)) return "here";
  if (seats[seat].connected) return "connected";
  return state.unhurried || state.ending || state.out.includes(seat) ? null : "away";
}

/**
 * A word or two beside the name.
 * @param {Table} table
 * @param {number} seat
 * @param {number | null} me
 */
export function noteOf(table, seat, me) {
  const { state } = table.view;
  const fate = outcomeAtTable(table.view).fateOf(seat);
  const botPlays = state.stand_ins.includes(seat) && !state.ending;
  if (fate && !(fate === "left" && botPlays)) return t(`shiho.note.${fate}`);
  if (botPlays) return t("shiho.note.stand_in");
  if (seat === me) return t("shiho.note.you");
  const presence = presenceOf(table, seat);
  return presence && presence !== "connected" ? t(`shiho.note.${presence}`) : "";
}

/** @param {Presence} presence */
function presenceMark(presence) {
  if (!presence) return null;
  const label = t(`shiho.presence.${presence}`);
  return h(
    "span",
    { class: `presence ${presence}`, role: "img", "aria-label": label, title: label },
    presence === "bot" && icon("bot"),
    presence === "here" && icon(DEVICE),
  );
}

/** @param {number | null} points */
function pointsMark(points) {
  if (points === null) return null;
  const label = t("shiho.points", { points: asPoints(points) });
  const props = { class: "points", role: "img", "aria-label": label, title: label };
  return h("span", props, icon("star"), asPoints(points));
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {AbortSignal} signal
 */
export function createCardMarks(table, seat, signal) {
  const marks = h("span");
  const drawMarks = renderOnChange(
    marks,
    (/** @type {Presence} */ presence, /** @type {number | null} */ points) => [
      presenceMark(presence),
      pointsMark(points),
    ],
  );
  const bank = seat in table.view.state.banks ? createBank(table, seat, signal) : null;
  const node = h("span", { class: "card-marks" }, marks, bank?.node);

  /** @param {View} view */
  function update(view) {
    drawMarks(presenceOf(table, seat), keepsScore(view) ? view.state.match.points[seat] : null);
    bank?.update();
  }
  return { node, update };
}
