// What a player can do besides moving: undo, draws and resigning, and answering the others.

import { confirmed, openMenu } from "../../web/shell/dialog.js";
import { button, h, renderOnChange, setText } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";

/** @typedef {import("../../web/shell/types.js").Table<View>} Table */
/** @import { View } from "./server" */

/** @param {View["state"]} state */
const contenders = ({ players, resigned, out }) =>
  players.filter((seat) => !resigned.includes(seat) && !out.includes(seat));

/**
 * The people who are still playing.
 * @param {View} view
 */
const people = ({ state, seats }) =>
  contenders(state).filter((seat) => !seats[seat].bot && !seats[seat].left);

/**
 * The seats that are still in the game and are played on this device.
 * @param {Table} table
 */
export const ownSeats = ({ view, localSeats }) =>
  contenders(view.state).filter((seat) => localSeats.includes(seat));

/**
 * @param {View} view
 * @param {number} seat
 */
function afterResigning(view, seat) {
  const others = contenders(view.state).filter((other) => other !== seat);
  if (others.length === 1) return t("shiho.resign_loses", { name: view.seats[others[0]].name });
  if (people(view).length === 1) return t("shiho.resign_ends");
  const { stand_ins, clock } = view.options;
  return t(stand_ins && !clock?.days ? "shiho.resign_detail" : "shiho.resign_out");
}

/**
 * Of this device's seats, the one that moved last.
 * @param {Table} table
 */
function lastMover(table) {
  const { players, played, passed } = table.view.state;
  const own = ownSeats(table);
  const movers = players
    .slice(0, played)
    .map((_, back) => players[(played - 1 - back) % players.length]);
  const ours = movers.filter((seat) => own.includes(seat));
  return ours.find((seat) => !passed.includes(seat)) ?? ours[0];
}

/** @param {Table} table */
export function createControls(table) {
  const nameOf = (/** @type {number} */ seat) => table.view.seats[seat].name;
  const oneOfOurs = (/** @type {readonly number[]} */ seats) =>
    seats.find((seat) => ownSeats(table).includes(seat));

  /**
   * @param {string} question asked if several play on this device
   * @param {(seat: number) => unknown} act
   */
  function forWhom(question, act) {
    const { number } = table.view;
    const own = ownSeats(table);
    if (own.length === 1) return act(own[0]);
    const entry = (/** @type {number} */ seat) => ({
      label: nameOf(seat),
      run: () => isRunning(number) && act(seat),
    });
    openMenu(question, own.sort((a, b) => a - b).map(entry));
  }

  // The game may have ended, and a rematch begun, while a question was open.
  const isRunning = (/** @type {number} */ number) =>
    table.view.number === number && table.view.status === "playing";

  async function resign(/** @type {number} */ seat) {
    const { view } = table;
    const question = t("shiho.resign_question", { name: nameOf(seat) });
    const sure = await confirmed(question, t("shiho.resign"), afterResigning(view, seat));
    if (sure && isRunning(view.number)) table.act({ type: "resign" }, { seat });
  }

  function undo() {
    const { state, at } = table.view;
    // Until the answer comes, the board still shows the move that is being taken back.
    if (table.pending.some(({ type }) => type === "take_back")) return;
    if (state.may_take_back) table.act({ type: "take_back" });
    else table.act({ type: "ask_undo", at }, { seat: lastMover(table) });
  }

  const offerDraw = () =>
    forWhom(t("shiho.who_offers"), (seat) => table.act({ type: "offer_draw" }, { seat }));

  /**
   * A button that asks for something, and withdraws the request while it is open.
   * @param {"undo" | "draw"} kind
   * @param {() => unknown} ask
   */
  function createRequest(kind, ask) {
    /** @type {number | undefined} */
    let seat;
    const node = button("", () =>
      seat === undefined ? ask() : table.act({ type: `decline_${kind}` }, { seat }),
    );
    /** @type {(label: string, agreed: readonly number[], possible: boolean) => void} */
    const update = (label, agreed, possible) => {
      seat = oneOfOurs(agreed);
      setText(node, seat === undefined ? label : t("shiho.withdraw"));
      node.disabled = seat === undefined && (agreed.length > 0 || !possible);
    };
    return { node, update };
  }

  const [undoing, drawing] = [createRequest("undo", undo), createRequest("draw", offerDraw)];
  const resigning = button(t("shiho.resign"), () => forWhom(t("shiho.who_resigns"), resign));
  const node = h("div", { class: "shiho-buttons" }, undoing.node, drawing.node, resigning);
  const question = h("div", { class: "shiho-question hide-empty" });
  const drawQuestion = renderOnChange(
    question,
    (/** @type {string} */ kind, /** @type {number} */ seat, /** @type {string} */ words) => {
      if (!words) return null;
      // A late answer to an undo must not meet a request for another move.
      const at = () => (kind === "undo" ? table.view.at : undefined);
      const send = (/** @type {string} */ answer) => () =>
        table.act({ type: `${answer}_${kind}`, at: at() }, { seat });
      const yes = button(t("shiho.accept"), send("accept"), "primary");
      const no = button(t("shiho.decline"), send("decline"));
      return [h("p", { class: "fit" }, words), h("div", { class: "shiho-buttons" }, yes, no)];
    },
  );

  /** @param {View["state"]} state */
  function showQuestion({ undo_awaits, undo_request, draw_awaits, draw_offer }) {
    const isUndo = oneOfOurs(undo_awaits) !== undefined;
    const seat = oneOfOurs(isUndo ? undo_awaits : draw_awaits);
    if (seat === undefined) return drawQuestion("", 0, "");
    const [asker] = isUndo ? undo_request : draw_offer;
    const words = [t(isUndo ? "shiho.undo_asked" : "shiho.draw_offered", { name: nameOf(asker) })];
    if (table.localSeats.length > 1) words.push(t("shiho.question", { name: nameOf(seat) }));
    drawQuestion(isUndo ? "undo" : "draw", seat, words.join(" "));
  }

  /** @param {View} view */
  function update(view) {
    const { state } = view;
    node.hidden = ownSeats(table).length === 0;
    undoing.node.hidden = !state.may_take_back && people(view).length < 2;
    const label = t(state.may_take_back ? "shiho.take_back" : "shiho.ask_undo");
    undoing.update(label, state.undo_request, lastMover(table) !== undefined);
    drawing.update(t("shiho.offer_draw"), state.draw_offer, true);
    showQuestion(state);
  }

  return { node, question, update };
}
