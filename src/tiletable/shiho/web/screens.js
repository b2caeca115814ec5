// A game at a table, on a phone or on the shared screen.

import { afterGame } from "../../web/shell/after-game.js";
import { button, fill, h } from "../../web/shell/dom.js";
import { childController } from "../../web/shell/lifetime.js";
import { play } from "../../web/shell/sound.js";
import { t } from "../../web/shell/text.js";
import { createTimer } from "../../web/shell/timer.js";
import { toastError } from "../../web/shell/toast.js";
import { captionOf } from "./caption.js";
import { createControls, ownSeats } from "./controls.js";
import { elements } from "./pieces.js";
import { createStage } from "./stage.js";

export { optionFields } from "./options.js";
export { loadStage as load } from "./stage.js";

/** @import { View } from "./server" */

/**
 * Elements follow the order of the seats, so everyone keeps theirs in a rematch.
 * @param {View} view
 * @returns {import("./scene.js").Player[]}
 */
const playersOf = ({ state, seats }) =>
  state.players.map((seat) => ({
    seat,
    name: seats[seat].name,
    element: elements[state.players.filter((other) => other < seat).length],
  }));

/** @type {import("../../web/shell/types.js").Screens<View>["mount"]} */
export function mount(root, table, signal) {
  const stage = createStage(root, (move) => table.act({ type: "move", move, at: table.view.at }));
  const controls = createControls(table);
  // Until a bot stands in for a sleeping phone, or else until the move is due.
  const secondsLeft = () => table.secondsLeft("awaited_seconds") ?? table.secondsLeft();
  const timer = createTimer({ secondsLeft }, { signal });
  stage.facts.append(timer.node);
  /** @type {View | undefined} */
  let seen;
  /** @type {number | null} */
  let switchingTo = null;

  const isShared = () =>
    table.localSeats.filter((seat) => table.view.state.players.includes(seat)).length > 1;

  async function openReview() {
    /** @type {View} */
    const view = table.view;
    const players = playersOf(view).map((player, seat) => ({ ...player, seat }));
    const { size, diagonals, draw_rounds } = view.options;
    const moves = view.state.moves ?? [];
    const line = { size, diagonals, draw_rounds, players: players.length, moves };
    const { loadStudy, positionsOf } = await import("./study.js");
    const [{ mountReview }, positions] = await Promise.all([
      import("./review.js"),
      positionsOf(line),
      loadStudy(),
    ]);
    if (!stage.node.isConnected) return;
    const review = childController(signal);
    const back = button(t("shiho/study.back_to_table"), () => {
      review.abort();
      fill(root, stage.node);
      stage.focusBoard();
    });
    mountReview(root, line, positions, players, back, review.signal);
  }

  /** On a device that several share, the seat whose turn it is takes over. */
  function followTurn(/** @type {View} */ { state: { turn }, you }) {
    if (turn === null || turn === you || turn === switchingTo) return;
    if (!ownSeats(table).includes(turn)) return;
    switchingTo = turn;
    table
      .useSeat(turn)
      .catch(toastError)
      .finally(() => (switchingTo = null));
  }

  /** @param {View} view */
  function fillPanel({ state }) {
    if (!state.ending) return fill(stage.panel, controls.node);
    stage.facts.hidden = true;
    const toReview = button(t("shiho.review"), () => openReview().catch(toastError));
    fill(stage.panel, h("div", { class: "shiho-ending" }, afterGame(table, signal), toReview));
  }

  /** @param {View} view */
  function update(view) {
    const { state } = view;
    const own = ownSeats(table);
    const shared = isShared();
    const sent = table.pending.find((action) => action.type === "move" && action.at === view.at);
    const mayMove = !sent && state.turn !== null && own.includes(state.turn);
    const players = playersOf(view);
    const pressed = stage.panel.querySelector(":focus");
    stage.show({ ...state, legal: mayMove ? state.legal : [] }, players, {
      ...captionOf(view, players, shared ? null : view.you),
      sent: sent?.move,
    });
    if (state.ending !== seen?.state.ending) fillPanel(view);
    stage.node.classList.toggle("draw-offered", state.draw_offer.length > 0);
    controls.update(view);
    timer.update();
    // If the focused button is gone or disabled, the focus moves to the board.
    if (pressed && (pressed.matches(":disabled") || !pressed.getClientRects().length)) {
      stage.focusBoard();
    }

    if (seen && state.ending && !seen.state.ending) play(state.winner === null ? "timeUp" : "win");
    else if (seen && mayMove && !shared && state.turn !== seen.state.turn) play("turn");
    seen = view;
    followTurn(view);
  }

  function showPending() {
    if (table.view.status === "playing" && table.view.game === "shiho") update(table.view);
  }
  table.on("pending", showPending, signal);
  return update;
}
