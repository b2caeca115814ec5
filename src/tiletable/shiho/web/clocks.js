// The countdown of a move or of a wait, and each player's time bank.

import { language, t } from "../../web/shell/text.js";
import { createTimer } from "../../web/shell/timer.js";

/** @typedef {import("../../web/shell/types.js").Table<import("./server").View>} Table */

/**
 * @param {number} count
 * @param {string} unit
 */
const inUnit = (count, unit) =>
  count.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" });

const twoDigits = (/** @type {number} */ count) => String(count).padStart(2, "0");

/** "4:05", "1:04:05", and "2d 23h" above a day. */
function asDuration(/** @type {number} */ seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${inUnit(Math.floor(hours / 24), "day")} ${inUnit(hours % 24, "hour")}`;
  const larger = hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${larger}:${twoDigits(seconds % 60)}`;
}

/**
 * Until a bot stands in for a sleeping phone, or else until the move is due.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function createCountdown(table, signal) {
  const hasBanks = Object.keys(table.view.state.banks).length > 0;
  const secondsLeft = () =>
    hasBanks ? null : (table.secondsLeft("awaited_seconds") ?? table.secondsLeft());
  const format = (/** @type {number} */ left) => (left < 60 ? String(left) : asDuration(left));
  return createTimer({ secondsLeft }, { signal, format, label: t("shiho.time_left") });
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {AbortSignal} signal
 */
export function createBank(table, seat, signal) {
  const secondsLeft = () => {
    const { turn, banks } = table.view.state;
    const bank = banks[seat] ?? null;
    return bank !== null && turn === seat ? table.secondsLeft() : bank;
  };
  const whole = table.view.options.clock?.seconds ?? 0;
  return createTimer(
    { secondsLeft },
    {
      signal,
      silent: !table.screen && !table.localSeats.includes(seat),
      format: asDuration,
      label: t("shiho.time_left"),
      lowSeconds: Math.min(whole / 10, 60),
    },
  );
}
