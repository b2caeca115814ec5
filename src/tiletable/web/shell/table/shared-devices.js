// Seats that share a device, in a game in which a device plays one seat.

import { GAMES } from "../games.js";
import { listed, t } from "../text.js";
import { seatsIn } from "./roster.js";

/** @import { Table, View } from "../types.js" */

/**
 * The one of a device's seats that it plays: the host's, who needs it to host, or else a player's.
 * @param {View} view
 * @param {readonly number[]} seats
 */
export function seatPlayedOf(view, seats) {
  const present = seatsIn(view, "player", "audience", "presenter").filter((n) => seats.includes(n));
  const hosting = present.find((seat) => seat === view.host);
  return hosting ?? present.find((seat) => view.seats[seat].role === "player") ?? present[0];
}

/**
 * The players who could not play this game, since their device plays another seat.
 * @param {Table} table
 */
export function playersWithoutDevice({ view, localSeats }) {
  if (GAMES[view.game].sharesDevice) return [];
  const deviceOf = (/** @type {number} */ seat) =>
    localSeats.includes(seat) ? "this" : view.seats[seat].device;
  return seatsIn(view, "player").filter((seat) => {
    if (deviceOf(seat) === null) return false;
    const sharers = [...view.seats.keys()].filter((other) => deviceOf(other) === deviceOf(seat));
    return seat !== seatPlayedOf(view, sharers);
  });
}

/**
 * @param {View} view
 * @param {number[]} players
 */
export function noDeviceText({ seats }, players) {
  const names = listed(players.map((seat) => seats[seat].name));
  return t("shell/table.no_device", { names, count: players.length });
}
