// What a player can do besides moving: undo, draws and resigning.

import { confirmed } from "../../web/shell/dialog.js";
import { button, h, renderOnChange, setText } from "../../web/shell/dom.js";
import { listed, t } from "../../web/shell/text.js";

/** @typedef {import("../../web/shell/types.js").Table<View>} Table */
/** @import { View } from "./server" */

/** @param {View["state"]} state */
const contenders = (state) => state.players.filter((seat) => !state.resigned.includes(seat));

/**
 * The seats that are still in the game and are played on this device.
 * @param {Table} table
 */
export const ownSeats = ({ view, localSeats }) =>
  contenders(view.state).filter((seat) => localSeats.includes(seat));

/** @param {Table} table */
export function createControls(table) {
  const nameOf = (/** @type {number} */ seat) => table.view.seats[seat].name;
  const actor = () => {
    const own = ownSeats(table);
    return own.find((seat) => seat === table.view.you) ?? own[0];
  };

  async function resign() {
    const [seat, number] = [actor(), table.view.number];
    const question = t("shiho.resign_question", { name: nameOf(seat) });
    const detail = contenders(table.view.state).length > 2 ? t("shiho.resign_detail") : undefined;
    const sure = await confirmed(question, t("shiho.resign"), detail);
    // A rematch may have begun while the question was open.
    if (sure && table.view.number === number) table.act({ type: "resign" }, { seat });
  }

  function takeBack() {
    // Until the answer comes, the board still shows the move that is being taken back.
    if (!table.pending.some(({ type }) => type === "take_back")) table.act({ type: "take_back" });
  }

  const undo = button(t("shiho.take_back"), takeBack);
  const offer = button(t("shiho.offer_draw"), () =>
    table.act({ type: "offer_draw" }, { seat: actor() }),
  );
  const usual = h(
    "div",
    { class: "shiho-buttons" },
    undo,
    offer,
    button(t("shiho.resign"), resign),
  );
  const [question, answers] = [h("p", { role: "status" }), h("div", { class: "shiho-buttons" })];
  const offered = h("div", { class: "shiho-offer" }, question, answers);

  /**
   * @param {number | undefined} asked a seat of ours that has not answered
   * @param {number | undefined} agreed one that has
   */
  const answersFor = (asked, agreed) => {
    const send = (/** @type {string} */ type) => () =>
      table.act({ type }, { seat: asked ?? agreed });
    if (asked !== undefined) {
      return [
        button(t("shiho.accept_draw"), send("accept_draw"), "primary"),
        button(t("shiho.decline_draw"), send("decline_draw")),
      ];
    }
    return agreed !== undefined && button(t("shiho.withdraw_draw"), send("decline_draw"));
  };
  const drawAnswers = renderOnChange(answers, answersFor);

  /** @param {View} view */
  function update({ state }) {
    const own = ownSeats(table);
    const agreed = state.draw_offer;
    const waiting = state.draw_awaits;
    const asked = waiting.find((seat) => own.includes(seat));
    usual.hidden = own.length === 0 || agreed.length > 0;
    undo.hidden = !state.may_take_back;
    undo.disabled = state.played <= state.players.indexOf(own[0]);

    let words = "";
    if (asked !== undefined) {
      words = t("shiho.draw_offered", { name: nameOf(agreed[0]) });
      if (own.length > 1) words += ` ${t("shiho.draw_question", { name: nameOf(asked) })}`;
    } else if (agreed.length) {
      words = t("shiho.draw_waiting", { names: listed(waiting.map(nameOf)) });
    }
    setText(question, words);
    offered.classList.toggle("open", agreed.length > 0);
    drawAnswers(
      asked,
      agreed.find((seat) => own.includes(seat)),
    );
  }

  return { node: h("div", null, offered, usual), update };
}
