// The owner's review of pictures or guesses before any other screen shows them.

import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { createPerson } from "../../../tangram/web/stage/people.js";
import { approveButton } from "../../../tangram/web/stage/review.js";
import { h, renderList } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { hideButtonFor } from "../host/hiding.js";
import { createRoundWall } from "../stage/pictures.js";

/** @import { GuessToReview as Guess, Review } from "../server" */
/** @import { Screen, Table, View } from "../types.js" */

/** @param {Table} table */
function createGuessQueue(table) {
  const node = h("ul", { class: "review-queue plain-list" });

  /** @param {Guess} guess */
  function createRow({ artist, seat, text }) {
    const { round } = table.view.state;
    const hide = hideButtonFor(moderatorAt(table), { artist, round, guessers: () => [seat] });
    const guesser = createPerson(seat);
    const said = h("bdi", { class: "queued-text" }, text ?? t("show-and-tile.filtered"));
    const words = h("span", null, said, guesser.node);
    const row = h("li", { class: "card" }, words, text !== null && hide.node);
    /** @param {Guess} guess */
    function update({ hidden }) {
      row.classList.toggle("struck", hidden);
      guesser.update(table.view.seats);
      hide.update(table.view.seats, hidden);
    }
    return { node: row, update };
  }

  const showRows = renderList(node, ({ artist, seat }) => `${artist} ${seat}`, createRow);
  return { node, update: (/** @type {View} */ { state }) => showRows(state.review?.guesses ?? []) };
}

/** @type {Screen} */
export function reviewScreen(table, frame, signal) {
  const { state } = table.view;
  const { of } = /** @type {Review} */ (state.review);
  const queue = of === "pictures" ? createRoundWall(table, signal) : createGuessQueue(table);
  frame.say(t(`show-and-tile.review.${of}_title`), t("tangram/stage.review.hint"));
  frame.body.append(queue.node);
  frame.foot.append(approveButton(table));
  return queue.update;
}
