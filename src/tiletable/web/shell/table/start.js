// Starts the game, without leaving it to wait for someone who has no screen.

import { confirmed } from "../dialog.js";
import { GAMES } from "../games.js";
import { listed, t } from "../text.js";
import { seatsIn } from "./roster.js";

/** @param {import("../types.js").Table} table */
export async function startGame(table) {
  const { at, game, host, seats, limits } = table.view;
  const players = seatsIn(table.view, "player");
  const screenless = players.filter((seat) => seat !== host && table.localSeats.includes(seat));
  if (screenless.length > 0 && !GAMES[game].sharesDevice) {
    const count = screenless.length;
    const names = listed(screenless.map((seat) => seats[seat].name));
    const enough = players.length - count >= limits.min_players;
    const question = t("shell/table.no_device", { names, count });
    const yes = enough ? t("shell/table.start_without") : t("shell/table.to_audience");
    if (!(await confirmed(question, yes, t("shell/table.own_device")))) return;
    const moves = screenless.map((seat) =>
      table.actAsHost({ type: "set_role", seat, role: "audience" }),
    );
    const moved = await Promise.allSettled(moves);
    if (!enough || moved.some(({ status }) => status === "rejected")) return;
  }
  table.actAsHost({ type: "start", at });
}
