// A table's game in words. A screen reader hears the headline and the detail at every change.

import { seatsIn } from "../../web/shell/table/roster.js";
import { listed, t } from "../../web/shell/text.js";
import { describeLastMove, playerIn } from "./scene.js";

/** @import { Player } from "./scene.js" */
/** @import { View } from "./server" */

/**
 * @param {View} view
 * @param {readonly Player[]} players
 * @param {number | null} me the seat to call "you": none on a screen that several share
 * @returns {import("./stage.js").Caption}
 */
export function captionOf(view, players, me) {
  const { state } = view;
  const named = (/** @type {number} */ seat) => ({ name: playerIn(players, seat).name });
  const note = (/** @type {number} */ seat) => {
    const { connected, bot } = view.seats[seat];
    if (state.resigned.includes(seat)) return t("shiho.note.resigned");
    if (state.stand_ins.includes(seat) && !state.ending) return t("shiho.note.stand_in");
    if (seat === me) return t("shiho.note.you");
    return connected || bot || state.ending ? "" : t("shiho.note.away");
  };

  if (state.ending) {
    const { winner, last } = state;
    const uncovered = state.ending === "line" && last && last.seat !== winner;
    const detail = uncovered
      ? t("shiho.ending.uncovered", named(last.seat))
      : t(`shiho.ending.${state.ending}`);
    if (winner === null) return { headline: t("shiho.drawn"), detail, note };
    const key = state.resigned.includes(winner) ? "bot_wins" : winner === me ? "you_win" : "wins";
    const name = key === "wins" ? named(winner).name : undefined;
    return { headline: t(`shiho.${key}`, named(winner)), name, detail, note };
  }

  const turn = Number(state.turn);
  const mine = turn === me && !state.resigned.includes(turn);
  // A phone has two lines for these, so what the board cannot show comes first.
  const told = [
    state.phase_two_at === state.played && t("shiho.phase2_begins"),
    describeLastMove(state, players),
    ...state.passed.map((seat) => t("shiho.passed", named(seat))),
    state.declined_by !== null && t("shiho.declined", named(state.declined_by)),
  ];
  return {
    headline: mine ? t("shiho.your_turn") : t("shiho.their_turn", named(turn)),
    name: mine ? undefined : named(turn).name,
    detail: told.filter(Boolean).join(" "),
    aside: asideOf(view, me),
    footnote: footnoteOf(view),
    note,
  };
}

/** @param {View} view */
const sittingOut = (view) =>
  seatsIn(view, "audience").filter((seat) => !view.state.players.includes(seat));

/** @param {View} view */
function footnoteOf(view) {
  const names = sittingOut(view).map((seat) => view.seats[seat].name);
  return names.length ? t("shiho.sitting_out", { names: listed(names) }) : "";
}

const DRAW_WARNING_ROUNDS = 10;

/**
 * @param {View} view
 * @param {number | null} me
 */
function asideOf(view, me) {
  const { state, seats, options, paused } = view;
  if (paused) return t("shiho.paused");
  if (state.awaited.length) {
    const names = listed(state.awaited.map((seat) => seats[seat].name));
    return t("shiho.awaited", { names });
  }
  if (me !== null && sittingOut(view).includes(me)) return t("shiho.you_sit_out");
  if (state.phase_two_at !== null && options.draw_rounds !== null) {
    const rounds = Math.floor((state.played - state.phase_two_at) / state.players.length);
    const count = options.draw_rounds - rounds;
    if (count <= DRAW_WARNING_ROUNDS) return t("shiho.draw_in", { count });
  }
  return t(`shiho.phase${state.phase}_help`);
}
