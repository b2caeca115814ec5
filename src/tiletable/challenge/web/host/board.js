// The host's board: every builder on one screen, and those who need help first.

import { createWall } from "../../../tangram/web/stage/wall.js";
import { openDialog, transient } from "../../../web/shell/dialog.js";
import { h, renderList, renderOnChange } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { every, listen } from "../../../web/shell/lifetime.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { titleOf } from "../task.js";
import { createDesk, STATUSES, statusOf } from "./desk.js";

/** @import { Screen, Table, View } from "../types.js" */

// The cards keep their places for this long after they have moved or been pointed at.
const REST_MS = 3000;

/** @param {View} view */
function byUrgency(view) {
  const { builders, roster } = view.state;
  const urgency = (/** @type {number} */ seat) =>
    Object.keys(STATUSES).indexOf(statusOf(view, seat));
  const turn = (/** @type {number} */ seat) => roster?.help.indexOf(seat) ?? 0;
  return [...builders].sort((a, b) => urgency(a) - urgency(b) || turn(a) - turn(b));
}

/** How many need help, are stuck and have finished. It is the key to the cards' marks too. */
function createTally() {
  const node = h("p", { class: "board-tally" });
  const draw = renderOnChange(
    node,
    (/** @type {["help" | "stuck" | "solved" | "done", number][]} */ counts) =>
      counts.map(([status, count]) =>
        h(
          "span",
          { "data-status": count > 0 && status },
          h("b", { class: "desk-status" }, icon(STATUSES[status])),
          h("span", { class: "fit" }, t(`challenge.board.${status}`, { count })),
        ),
      ),
  );
  /** @param {View} view */
  function update(view) {
    const all = view.state.builders.map((seat) => statusOf(view, seat));
    /** @type {("help" | "stuck" | "solved" | "done")[]} */
    const counted = view.state.outline ? ["help", "stuck", "solved"] : ["done"];
    draw(counted.map((status) => [status, all.filter((each) => each === status).length]));
  }
  return { node, update };
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
function createBoard(table, signal) {
  const tally = createTally();
  const wall = createWall({ captionEm: 1.5, narrowestEm: 5.9, mustFit: true, signal });
  const node = h("div", { class: "class-board" }, wall.node);
  const showDesks = renderList(wall.list, Number, (/** @type {number} */ seat) =>
    createDesk(table, seat),
  );
  /** @type {number[]} */
  let order = [];
  let restsUntil = 0;
  const rest = () => (restsUntil = performance.now() + REST_MS);
  for (const type of ["pointerdown", "pointermove", "keydown"]) listen(node, type, rest, signal);

  function update() {
    const { view } = table;
    const sorted = byUrgency(view);
    const mayMove = performance.now() >= restsUntil && !node.querySelector(":active");
    if (mayMove && String(sorted) !== String(order)) {
      order = sorted;
      rest();
    }
    order = [...new Set([...order, ...sorted])].filter((seat) => sorted.includes(seat));
    const focused = document.activeElement;
    showDesks(order);
    // A card that moves loses the focus.
    if (focused instanceof HTMLElement && node.contains(focused))
      focused.focus({ preventScroll: true });
    tally.update(view);
    wall.refit();
  }

  every(500, update, signal);
  return { node, tally: tally.node, update };
}

/** @type {Screen} */
export function boardScreen(table, frame, signal) {
  const board = createBoard(table, signal);
  frame.body.append(board.node);
  frame.foot.append(board.tally, frame.pace);
  let hands = table.view.state.roster?.help.length ?? 0;
  return ({ state }) => {
    frame.say(titleOf(state), t("challenge.board.private"));
    board.update();
    const raised = state.roster?.help.length ?? 0;
    if (raised > hands) play("turn");
    hands = raised;
  };
}

/**
 * The board in a dialog, for a host who plays.
 * @param {Table} table
 */
export function boardEntries(table) {
  const { state, at } = table.view;
  if (table.screen || !state.roster || state.roster.sees_mats || state.builders.length < 2)
    return [];
  const label = t("challenge.board");
  function run() {
    if (table.view.at !== at) return;
    const { node, body, close, signal } = transient(openDialog(label));
    const board = createBoard(table, signal);
    node.classList.add("board-dialog");
    body.append(board.node, board.tally);
    table.on("view", (view) => (view.at === at ? board.update() : close()), signal);
    board.update();
  }
  return [{ label, run }];
}
