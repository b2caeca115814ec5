// Several builders with real tiles around one device: the time, and each word behind a cover.

import { names, person } from "../../../tangram/web/stage/people.js";
import { openDialog } from "../../../web/shell/dialog.js";
import { button, fill, h, renderOnChange, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { listen, onAbort } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { createTimer } from "../../../web/shell/timer.js";
import { starredWord } from "../../../words/web/word.js";
import { waitingForTurn } from "../stage/waiting.js";
import { coverFace } from "./cover.js";
import { inTurn } from "./turns.js";

/** @import { Screen, Table } from "../types.js" */

/** @param {Table} table */
export const cardboardBuilders = ({ view: { state }, localSeats }) =>
  inTurn(state).filter((seat) => localSeats.includes(seat) && state.cardboard.includes(seat));

/**
 * @param {Table} table
 * @param {number} seat
 * @param {AbortSignal} signal
 */
function peek(table, seat, signal) {
  const { seats } = table.view;
  const node = h("div", { class: "pass-cover felt stack" }, coverFace(seats, seat, uncover));
  const dialog = openDialog(t("show-and-tile.pass.title", { name: names(seats, [seat]) }), node);
  // A closed dialog leaves the page only a moment later.
  function close() {
    fill(node);
    dialog.close();
  }
  async function uncover() {
    await table.useSeat(seat);
    const { you, state } = table.view;
    if (you !== seat || state.word === null || !dialog.node.open) return;
    const word = starredWord({ word: state.word, star: state.star });
    const hint = h("small", null, t("show-and-tile.cardboard.cover"));
    const card = h("button", { class: "secret-word", onclick: close }, word, hint);
    node.className = "";
    fill(node, card);
    card.focus();
  }
  listen(document, "visibilitychange", close, dialog.signal);
  onAbort(signal, close);
}

/**
 * @param {Table} seated the table with its secrets, which only a peek reads
 * @returns {Screen}
 */
export const sharedCardboardScreen = (seated) => (table, frame, signal) => {
  const { at } = table.view;
  const timer = createTimer(table, { silent: true, signal });
  const peeks = h("div", { class: "peeks" });
  const drawPeeks = renderOnChange(peeks, (/** @type {number[]} */ builders) =>
    builders.map((seat) => {
      const { seats } = table.view;
      const node = button([person(seats, seat), icon("eye")], () => peek(seated, seat, signal));
      node.setAttribute("aria-label", t("show-and-tile.pass.peek", { name: seats[seat].name }));
      return node;
    }),
  );
  const allDone = () => cardboardBuilders(table).every((b) => table.view.state.done.includes(b));
  function toggleDone() {
    const type = allDone() ? "undone" : "done";
    for (const seat of cardboardBuilders(table)) table.act({ type, at }, { seat, quiet: true });
  }
  const done = button("", toggleDone, "big");
  frame.body.append(h("div", { class: "shared-cardboard stack" }, timer.node, peeks));
  frame.foot.append(done);
  return (view) => {
    const hint = allDone() ? waitingForTurn(view) : t("show-and-tile.pass.cardboard_hint");
    frame.say(t("show-and-tile.pass.cardboard_title"), hint);
    const seatNames = view.seats.map(({ name }) => name);
    drawPeeks(cardboardBuilders(table), seatNames);
    done.classList.toggle("primary", !allDone());
    setText(done, t(allDone() ? "tangram/stage.undone" : "show-and-tile.pass.all_done"));
  };
};
