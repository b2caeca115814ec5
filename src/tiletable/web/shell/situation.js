// How a table stands for the seats that this browser holds. It needs the texts "shell/turn".

import { GAMES } from "./games.js";
import { listed, t } from "./text.js";

/** @import { Progress, View } from "./types.js" */

/**
 * @typedef {object} Situation
 * @property {string} company who else plays, or "" if nobody does
 * @property {string} label such as "Your turn" or "Ben won"
 * @property {string} call names what the table waits for from this browser; "" for nothing
 */

/**
 * @param {View} view
 * @param {readonly number[]} own
 * @returns {Situation}
 */
export function situationOf(view, own) {
  const progress = view.status === "lobby" ? null : GAMES[view.game].progress?.(view);
  const seated = view.seats.flatMap(({ role, left }, seat) =>
    role === "player" && !left ? [seat] : [],
  );
  const players = progress?.players ?? seated;
  const others = players.filter((seat) => !own.includes(seat));
  // Where several share this device, "you" would not say who.
  const shared = players.length - others.length > 1;
  const company = namesOf(view, shared ? players : others);
  const stands = (/** @type {string} */ label, call = "") => ({ company, label, call });
  const isOwn = (/** @type {number} */ seat) => own.includes(seat);

  if (view.status === "lobby") {
    const host = Number(view.host);
    const mayStart =
      isOwn(host) || (view.host_actions.includes("start") && !view.seats[host].connected);
    const ready = view.slow && mayStart && players.length >= view.limits.min_players;
    return ready ? stands(t("shell/turn.ready"), view.at) : stands(t("shell/turn.lobby"));
  }
  if (view.status === "over") return stands(resultOf(view, progress, shared ? [] : own));
  if (view.paused) return stands(t("shell/turn.paused"));

  const { turn = [], asked = [] } = progress ?? {};
  const names = namesOf(view, turn);
  const label = names ? t("shell/turn.waiting_for", { names }) : t("shell/turn.playing");
  if (others.length === 0) return stands(label);
  if (turn.some(isOwn)) return stands(shared ? label : t("shell/turn.yours"), view.at);
  if (asked.some(isOwn)) return stands(t("shell/turn.asked"), `${view.at} asked`);
  return stands(label);
}

/**
 * @param {View} view
 * @param {Progress | null | undefined} progress
 * @param {readonly number[]} you
 */
function resultOf(view, progress, you) {
  const { winners = [], drawn = false } = progress ?? {};
  if (winners.length === 0) return drawn ? t("shell/turn.drawn") : t("shell/turn.over");
  if (winners.length === 1 && you.includes(winners[0])) return t("shell/turn.you_won");
  return t("shell/turn.won", { names: namesOf(view, winners), count: winners.length });
}

/**
 * Each is isolated, so that a name cannot reorder the text around it.
 * @param {View} view
 * @param {number[]} seats
 */
const namesOf = (view, seats) =>
  listed(seats.map((seat) => `\u2068${view.seats[seat].name || t("shell.removed")}\u2069`));
