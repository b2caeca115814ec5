// Gives everybody in the audience a turn at the table: all at once, or group after group.

import { seatsIn } from "./roster.js";
import { mayManage } from "./seat-menu.js";

const FIRST_GROUP = 6;

/**
 * The host and the bots stay where they are.
 * @param {import("../types.js").Table} table
 */
export function rotatePlayers(table) {
  const { view } = table;
  const plays = (/** @type {number} */ seat) => view.seats[seat].role === "player";
  const circle = seatsIn(view, "player", "audience").filter(
    (seat) => seat !== view.host && seat !== view.owner && !view.seats[seat].bot,
  );
  const next = circle.findIndex((seat, i) => !plays(seat) && plays(circle.at(i - 1) ?? seat));
  const queue = [...circle.slice(next), ...circle.slice(0, next)];
  const playing = queue.filter(plays);
  const room = view.limits.max_players - seatsIn(view, "player").length + playing.length;
  const waiting = (next < 0 ? circle : queue).filter((seat) => !plays(seat));
  const entering = waiting.slice(0, Math.min(room, playing.length || FIRST_GROUP));
  for (const seat of playing.slice(0, entering.length)) {
    table.actAsHost({ type: "set_role", seat, role: "audience" });
  }
  for (const seat of entering) table.actAsHost({ type: "set_role", seat, role: "player" });
}

/** @param {import("../types.js").Table} table */
export function bringEveryoneIn(table) {
  for (const seat of seatsIn(table.view, "audience")) {
    if (mayManage(table, "set_role", seat))
      table.actAsHost({ type: "set_role", seat, role: "player" });
  }
}
