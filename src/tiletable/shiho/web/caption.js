// A table's game in words. A screen reader hears the headline and the detail at every change.

import { seatsIn } from "../../web/shell/table/roster.js";
import { listed, t } from "../../web/shell/text.js";
import { outcomeAtTable } from "./outcome.js";
import { describeLastMove, elementInFront } from "./scene.js";

/** @import { Player } from "./scene.js" */
/** @import { View } from "./server" */
/** @typedef {Omit<import("./stage.js").Caption, "note">} Words */

const DRAW_WARNING_ROUNDS = 10;
const MOST_NAMES = 2;

/**
 * @param {View} view
 * @param {number} seat
 */
const named = (view, seat) => ({ name: view.seats[seat].name });

/**
 * @param {View} view
 * @param {readonly Player[]} players
 * @param {number | null} me the seat to call "you": none on a screen that several share
 * @returns {Words}
 */
export function captionOf(view, players, me) {
  const { state } = view;
  if (state.ending) return { ...resultOf(view, me), detail: whyItEnded(view, players) };

  /** @type {(key: string, seat: number | null | undefined) => string} */
  const about = (key, seat) => (typeof seat === "number" ? t(key, named(view, seat)) : "");
  const turn = Number(state.turn);
  const mine = turn === me && !state.resigned.includes(turn);
  // A phone has little room for these, so what the board cannot show comes first.
  const told = [
    state.phase_two_at === state.played && t("shiho.phase2_begins"),
    state.undo_request[0] !== me && about("shiho.undo_asked", state.undo_request[0]),
    state.draw_offer[0] !== me && about("shiho.draw_offered", state.draw_offer[0]),
    introduceElements(view, players, me),
    whoDroppedOut(view),
    describeLastMove(state, players),
    ...state.passed.map((seat) => about("shiho.passed", seat)),
    about("shiho.declined", state.declined_by),
    about("shiho.undo_declined", state.undo_declined_by),
  ];
  return {
    headline: mine ? t("shiho.your_turn") : about("shiho.their_turn", turn),
    name: mine ? undefined : named(view, turn).name,
    detail: told.filter(Boolean).join(" "),
    aside: asideOf(view, me) ?? helpFor(view, players),
    footnote: footnoteOf(view),
  };
}

/**
 * @param {View} view
 * @param {number | null} me
 */
function resultOf(view, me) {
  const { winner } = view.state;
  const { result } = outcomeAtTable(view);
  if (winner === null) return { headline: t(`shiho.${result}`) };
  if (result === "wins" && winner === me) return { headline: t("shiho.you_win") };
  const { name } = view.seats[winner];
  return { headline: t(`shiho.${result}`, { name }), name };
}

/**
 * @param {View} view
 * @param {readonly Player[]} players
 */
function whyItEnded(view, players) {
  const { state } = view;
  const { ending, last } = state;
  if (ending === "line" && last) {
    const owner = state.board[state.line[0]].seat;
    // The player did not choose this move, so it is told as it happened.
    if (last.late || last.by_bot) {
      return `${describeLastMove(state, players)} ${t("shiho.ending.line")}`;
    }
    if (last.seat !== owner) return t("shiho.ending.uncovered", named(view, last.seat));
  }
  const why = outcomeAtTable(view).reasons.map(({ key, seat }) =>
    t(`shiho.${key}`, seat === undefined ? {} : named(view, seat)),
  );
  return [ending === "abandoned" && whoDroppedOut(view), ...why].filter(Boolean).join(" ");
}

/** @param {View} view */
function whoDroppedOut(view) {
  const seat = view.state.dropped_out;
  if (seat === null) return "";
  return t(`shiho.dropped.${outcomeAtTable(view).fateOf(seat)}`, named(view, seat));
}

/** @param {View} view */
const sittingOut = (view) =>
  seatsIn(view, "audience").filter((seat) => !view.state.players.includes(seat));

/** @param {View} view */
function footnoteOf(view) {
  const names = sittingOut(view).map((seat) => view.seats[seat].name);
  return names.length ? t("shiho.sitting_out", { names: listed(names) }) : "";
}

/**
 * @param {View} view
 * @param {number | null} me
 */
function asideOf(view, me) {
  const { state, seats, options, paused } = view;
  const names = (/** @type {readonly number[]} */ some) => ({
    names:
      some.length > MOST_NAMES
        ? t("shiho.several", { count: some.length })
        : listed(some.map((seat) => seats[seat].name)),
  });
  if (paused) return t("shiho.paused");
  if (state.awaited_seconds !== null) return t("shiho.awaited", names(state.awaited));
  if (state.repeated) return t("shiho.repeated");
  const [undo, draw] = [state.undo_awaits, state.draw_awaits].map((asked) =>
    asked.filter((seat) => seat !== me),
  );
  if (undo.length) return t("shiho.answer_awaited", names(undo));
  if (draw.length) return t("shiho.draw_waiting", names(draw));
  if (state.awaited.length) return t("shiho.waiting", names(state.awaited));
  if (me !== null && sittingOut(view).includes(me)) return t("shiho.you_sit_out");
  if (me !== null && state.out.includes(me)) return t("shiho.you_are_out");
  if (state.phase_two_at !== null && options.draw_rounds !== null) {
    const rounds = Math.floor((state.played - state.phase_two_at) / state.players.length);
    const count = options.draw_rounds - rounds;
    if (count <= DRAW_WARNING_ROUNDS) return t("shiho.draw_in", { count });
  }
  return undefined;
}

/**
 * Until each element has moved once.
 * @param {View} view
 * @param {readonly Player[]} players
 * @param {number | null} me
 */
function introduceElements({ state }, players, me) {
  if (!state.second || state.played >= 2 * players.length) return "";
  const own = players.find(({ seat }) => seat === me);
  if (!own) return t("shiho.two_elements");
  const [first, second] = [own.element, own.second].map((one) => t(`shiho.element.${one?.name}`));
  return t("shiho.your_elements", { first, second });
}

/**
 * @param {View} view
 * @param {readonly Player[]} players
 */
function helpFor({ state }, players) {
  if (!state.second) return t(`shiho.phase${state.phase}_help`);
  const element = t(`shiho.element.${elementInFront(state, players)?.name}`);
  return t(`shiho.phase${state.phase}_element_help`, { element });
}
