// How a table stands for the seats that this browser holds. It needs the texts "shell/turn".

import { GAMES } from "./games.js";
import { listedBriefly, t } from "./text.js";

/** @import { Progress, Table, View } from "./types.js" */

/**
 * @typedef {object} Situation
 * @property {string} company who else plays, or "" if nobody does
 * @property {string} label such as "Your turn" or "Ben won"
 * @property {string} call names what the table waits for from this browser; "" for nothing
 * @property {boolean} finished whether the game is over, and its match too
 */

/**
 * At a slow table a guest may start, while the host is away.
 * @param {Pick<Table, "view" | "isHost" | "may">} table
 */
export const mayStart = ({ view, isHost, may }) =>
  may("start") && (isHost || !view.seats[Number(view.host)].connected);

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
  const finished = view.status === "over" && !progress?.next;
  const stands = (/** @type {string} */ label, call = "") => ({ company, label, call, finished });
  const isOwn = (/** @type {number} */ seat) => own.includes(seat);
  const isHost = view.host !== null && isOwn(view.host);
  // On a shared device, the view may be that of a seat other than the host's.
  const may = (/** @type {string} */ type) => isHost || view.host_actions.some((a) => a === type);

  if (view.status === "lobby") {
    const enough = players.length >= view.limits.min_players;
    const ready = view.slow && enough && mayStart({ view, isHost, may });
    return ready ? stands(t("shell/turn.ready"), view.at) : stands(t("shell/turn.lobby"));
  }
  if (finished) return stands(resultOf(view, progress, shared ? [] : own));
  if (view.status === "over") {
    // No clock runs between two games, so a slow match would stall unless somebody is called.
    const calls = view.slow && others.length > 0 && may("rematch");
    return stands(t("shell/turn.match.next", progress?.next), calls ? `${view.at} next` : "");
  }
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
  const { winners = [], matchWinners = [], players = [], drawn, wonByStandIn } = progress ?? {};
  /** @type {(prefix: string, seats: number[]) => string} */
  const won = (prefix, seats) =>
    seats.length === 1 && you.includes(seats[0])
      ? t(`shell/turn.${prefix}you_won`)
      : t(`shell/turn.${prefix}won`, { names: namesOf(view, seats), count: seats.length });
  if (matchWinners.length > 0) {
    const level = matchWinners.length === players.length;
    return level ? t("shell/turn.match.drawn") : won("match.", matchWinners);
  }
  if (winners.length === 0) return drawn ? t("shell/turn.drawn") : t("shell/turn.over");
  if (wonByStandIn) return t("shell/turn.bot_won", { names: namesOf(view, winners) });
  return won("", winners);
}

/**
 * Each is isolated, so that a name cannot reorder the text around it.
 * @param {View} view
 * @param {number[]} seats
 */
const namesOf = (view, seats) =>
  listedBriefly(seats.map((seat) => `\u2068${view.seats[seat].name || t("shell.removed")}\u2069`));
