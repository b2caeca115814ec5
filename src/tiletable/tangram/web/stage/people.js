// Players' names, and who is still busy.

import { avatar } from "../../../web/shell/avatar.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { icon, nameTag } from "../../../web/shell/icons.js";
import { listed, t } from "../../../web/shell/text.js";
import { createCast } from "../show/cast.js";

/** @import { Seat, View } from "./types.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const MAX_NAMES = 3;

/**
 * Wraps right-to-left text in bidi isolates, so that it cannot reorder the sentence around it.
 * @param {string} text
 */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * "Ann, Bo and Cy", or "Ann, Bo and 5 others".
 * @param {Seat[]} seats
 * @param {number[]} numbers
 */
export function names(seats, numbers) {
  const all = numbers.map((number) => isolated(seats[number].name));
  if (all.length <= MAX_NAMES) return listed(all);
  const named = all.slice(0, MAX_NAMES - 1);
  return listed([...named, t("tangram/stage.others", { count: all.length - named.length })]);
}

/**
 * @param {Seat[]} seats
 * @param {number} number
 */
export const person = (seats, number) =>
  h("span", { class: "player-name" }, avatar(seats[number]), nameTag(seats[number].name));

/**
 * A `person` that follows a change of name.
 * @param {number} number
 */
export function createPerson(number) {
  const node = h("span", { class: "player-name" });
  const draw = renderOnChange(node, (/** @type {Seat} */ seat) => [
    avatar(seat),
    nameTag(seat.name),
  ]);
  /** @param {Seat[]} seats */
  function update(seats) {
    const seat = seats[number];
    draw({ name: seat.name, avatar: seat.avatar, bot: seat.bot });
  }
  return { node, update };
}

export const tick = () =>
  h("span", { class: "tick", role: "img", "aria-label": t("tangram/stage.ready") }, icon("check"));

/**
 * @param {View} view
 * @param {number[]} [inTurn] if not all the builders act now
 */
export function waitingFor({ seats, state, you }, inTurn = state.builders) {
  if (state.closing) {
    const { for: whom, seats: awaited } = state.closing;
    const values = { names: names(seats, awaited), count: awaited.length };
    return t(`tangram/stage.closing.${whom}`, values);
  }
  const pending = inTurn.filter((seat) => !state.done.includes(seat));
  const active = pending.filter((seat) => !state.idle.includes(seat));
  // A step stays open for the idle alone only while every builder is away.
  const busy = (active.length ? active : pending).filter((seat) => seat !== you);
  return busy.length ? t("tangram/stage.waiting_for", { names: names(seats, busy) }) : "";
}

/**
 * @param {View} view
 * @param {number} seat
 */
export const isOffline = ({ seats, you }, seat) =>
  !(seats[seat].bot || seats[seat].connected || seat === you);

/**
 * A builder's figure, while a step waits for everyone.
 * @template {View} V
 * @param {V} view
 * @param {number} seat
 * @param {(view: V, seat: number) => boolean} [isAway]
 * @returns {import("../show/cast.js").Member}
 */
export function waitingFigure(view, seat, isAway = isOffline) {
  if (view.state.done.includes(seat))
    return { seat, pose: "glad", ready: t("tangram/stage.ready") };
  return { seat, pose: isAway(view, seat) ? "asleep" : null };
}

/**
 * Every builder, ticked once they have finished the step.
 * @template {View} [V=View]
 * @param {(view: V, seat: number) => boolean} [isAway]
 */
export function createReadyList(isAway) {
  const cast = createCast("roll-call");
  return {
    node: cast.node,
    /** @param {V} view */
    update(view) {
      const figures = view.state.builders.map((seat) => waitingFigure(view, seat, isAway));
      cast.update(view.seats, figures);
    },
  };
}
