// A game at a table, on a phone or on the shared screen.

import { afterGame } from "../../web/shell/after-game.js";
import { loadStyle } from "../../web/shell/assets.js";
import { button, fill, h, set, setText } from "../../web/shell/dom.js";
import { play } from "../../web/shell/sound.js";
import { t } from "../../web/shell/text.js";
import { toastError } from "../../web/shell/toast.js";
import { loadAdvice } from "./advice.js";
import { captionOf } from "./caption.js";
import { createCardMarks, noteOf } from "./card-marks.js";
import { createCountdown } from "./clocks.js";
import { createControls, ownSeats } from "./controls.js";
import { keepsScore, matchLine } from "./match.js";
import { matchGoesOn } from "./outcome.js";
import { elementsOf } from "./scene.js";
import { rulesInForce } from "./setup.js";
import { createStage, loadStage } from "./stage.js";

export { optionFields } from "./options.js";

export const load = () =>
  Promise.all([loadStage(), loadAdvice(), loadStyle("shiho/web/table.css")]);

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
    face: { avatar: seats[seat].avatar, bot: seats[seat].bot },
    ...elementsOf(state.players.filter((other) => other < seat).length),
  }));

/** @type {import("../../web/shell/types.js").Screens<View>["mount"]} */
export function mount(root, table, signal) {
  const send = (/** @type {string} */ move) => table.act({ type: "move", move, at: table.view.at });
  const stage = createStage(root, send, "shiho-table");
  const controls = createControls(table);
  const timer = createCountdown(table, signal);
  const match = h("span", { class: "shiho-match hide-empty", role: "status" });
  const cardMarks = Object.fromEntries(
    table.view.state.players.map((seat) => [seat, createCardMarks(table, seat, signal)]),
  );
  stage.detail.classList.add("fit");
  stage.head.append(controls.question);
  stage.facts.prepend(match);
  stage.facts.append(timer.node);
  stage.panel.after(h("p", { class: "shiho-in-force muted" }, rulesInForce(table.view.options)));
  /** @type {View | undefined} */
  let seen;
  /** @type {number | null} */
  let switchingTo = null;

  const isShared = () =>
    table.localSeats.filter((seat) => table.view.state.players.includes(seat)).length > 1;

  async function openReview() {
    const { openFinished } = await import("../../web/shell/table/finished.js");
    if (!signal.aborted) openFinished(table.view.number);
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
    stage.facts.hidden = table.view.options.games === 1;
    const toReview = button(t("shiho.review"), () => openReview().catch(toastError));
    const onward = () => t(matchGoesOn(table.view) ? "shiho.match.next" : "shell.rematch");
    const buttons = [afterGame(table, signal, onward), toReview];
    fill(stage.panel, h("div", { class: "shiho-ending" }, buttons));
  }

  /** @param {View} view */
  function update(view) {
    const { state } = view;
    const own = ownSeats(table);
    const shared = isShared();
    const sent = table.pending.find((action) => action.type === "move" && action.at === view.at);
    const mayMove = !sent && state.turn !== null && own.includes(state.turn);
    const players = playersOf(view);
    const me = shared ? null : view.you;
    const pressed = stage.node.querySelector(".shiho-panel :focus, .shiho-question :focus");
    if (state.ending !== seen?.state.ending) fillPanel(view);
    controls.update(view);
    timer.update();
    for (const marks of Object.values(cardMarks)) marks.update(view);
    setText(match, matchLine(view));
    const rows = state.second ? 1.5 : Math.ceil(players.length / (players.length > 4 ? 3 : 2));
    set(stage.node, {
      "data-over": state.ending !== null,
      "data-figures": keepsScore(view) || Object.keys(state.banks).length > 0,
      "data-asks": controls.question.hasChildNodes(),
      "data-repeated": state.repeated,
      "data-match-over": state.match.winners.length > 0,
      style: { "--rows": rows },
    });
    stage.show({ ...state, legal: mayMove ? state.legal : [] }, players, {
      ...captionOf(view, players, me),
      // Only this tab knows of the move until it arrives.
      ...(sent && table.status === "reconnecting" && { detail: t("shiho.not_sent") }),
      note: (seat) => noteOf(table, seat, me),
      extra: (seat) => cardMarks[seat].node,
      sent: sent?.move,
    });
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
  table.on("status", showPending, signal);
  return update;
}
