// One builder as the host sees them: a card on the board, and a closer look.

import { createMat } from "../../../tangram/web/stage/mat.js";
import { createHideButton, moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { isOffline, names } from "../../../tangram/web/stage/people.js";
import { avatar } from "../../../web/shell/avatar.js";
import { openDialog, transient } from "../../../web/shell/dialog.js";
import { button, h, renderOnChange, set, setText } from "../../../web/shell/dom.js";
import { icon, nameTag } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { BULB, FLAG, HAND } from "../symbols.js";
import { createOutlineMat } from "../task.js";

/** @import { Table, View } from "../types.js" */

/** How a builder can be getting on, with its icon. The most urgent come first. */
export const STATUSES = /** @type {const} */ ({
  help: HAND,
  stuck: "clock",
  gave_up: FLAG,
  away: "pause",
  building: null,
  done: "check",
  solved: "check",
});
/** @typedef {keyof typeof STATUSES} Status */

/**
 * @param {View} view
 * @param {number} seat
 * @returns {Status}
 */
export function statusOf(view, seat) {
  const { solved, roster, done, outline } = view.state;
  if (solved.some((solve) => solve.seat === seat)) return "solved";
  if (roster?.help.includes(seat)) return "help";
  if (done.includes(seat)) return outline ? "gave_up" : "done";
  if (roster?.stuck.includes(seat)) return "stuck";
  return isOffline(view, seat) ? "away" : "building";
}

/**
 * @param {View} view
 * @param {number} seat
 */
function describe(view, seat) {
  const { outline, progress, roster } = view.state;
  const status = statusOf(view, seat);
  const hints = roster?.hints[seat];
  const parts = [
    t(`challenge.status.${status}`),
    outline && status !== "solved" && t("challenge.board.covered", { percent: progress[seat] }),
    hints && t("challenge.board.hints", { count: hints }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Their live mat, or for a host who plays, their figure.
 * @param {View} first
 * @param {number} seat
 */
function createLook({ state: { outline, roster }, seats }, seat) {
  const mat = outline && roster?.sees_mats ? createOutlineMat(outline.rings) : createMat();
  if (!roster?.sees_mats) mat.node.append(avatar(seats[seat]));
  /** @param {View} view */
  function update({ state: { mats, hidden } }) {
    if (!roster?.sees_mats) return;
    mat.picture.show(mats[seat]);
    mat.cover(hidden.includes(seat) ? { symbol: "hide", text: "" } : null);
  }
  return { node: mat.node, update };
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function openDesk(table, seat) {
  const { at, seats, state } = table.view;
  const look = createLook(table.view, seat);
  const line = h("p", { class: "desk-line" });
  const hide = createHideButton(state.word ? moderatorAt(table) : null, {
    artist: seat,
    round: state.round,
  });
  const lower = () => {
    table.actAsHost({ type: "help", seat, wanted: false, at });
    close();
  };
  const helped = button(t("challenge.board.helped"), lower, "primary");
  const picture =
    state.roster?.sees_mats && h("div", { class: "dialog-picture" }, look.node, hide.node);
  const { close, signal } = transient(openDialog(seats[seat].name, picture, line, helped));
  const label = t("tangram/stage.hide_picture", { name: names(seats, [seat]) });
  /** @param {View} view */
  function follow(view) {
    if (view.at !== at || !view.state.roster) return close();
    look.update(view);
    setText(line, describe(view, seat));
    hide.update(view.state.hidden.includes(seat), label);
    helped.hidden = statusOf(view, seat) !== "help";
  }
  table.on("view", follow, signal);
  follow(table.view);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function createDesk(table, seat) {
  const look = createLook(table.view, seat);
  const marks = h("span");
  const drawMarks = renderOnChange(
    marks,
    (/** @type {Status} */ status, /** @type {number} */ hints) => {
      const symbol = STATUSES[status];
      return [
        symbol && h("b", { class: "desk-status" }, icon(symbol)),
        hints > 0 && h("b", { class: "desk-hints", "data-count": hints }, icon(BULB)),
      ];
    },
  );
  const name = nameTag("");
  const onclick = () => openDesk(table, seat);
  const card = h(
    "button",
    { class: "desk", "data-meaning": seat, onclick },
    look.node,
    marks,
    name,
  );
  const node = h("li", { "data-seat": seat }, card);
  let label = "";
  function update() {
    const { view } = table;
    look.update(view);
    // Of forty cards, a view changes one.
    const now = `${view.seats[seat].name}: ${describe(view, seat)}`;
    if (now === label) return;
    label = now;
    const status = statusOf(view, seat);
    set(node, { "data-status": status, style: { "--share": view.state.progress[seat] / 100 } });
    set(card, { "aria-label": label });
    setText(name, view.seats[seat].name);
    drawMarks(status, view.state.roster?.hints[seat] ?? 0);
  }
  return { node, update };
}
