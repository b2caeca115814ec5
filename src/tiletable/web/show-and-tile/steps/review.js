// The host's look at pictures or guesses before any other screen shows them.

import { h, keyed, setText } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { createHideButton } from "../host/hide-button.js";
import { createMatWall } from "../stage/mat-wall.js";
import { isolated, person } from "../stage/people.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Guess & {artist: number}} Guess */

/** @param {Table} table */
function createGuessQueue(table) {
  const node = h("ul", { class: "review-queue plain-list" });
  /** @type {WeakMap<Element, (hidden: boolean) => void>} */
  const switches = new WeakMap();

  /** @param {Guess} guess */
  function createRow({ artist, seat, text }) {
    const { seats } = table.view;
    const label = t("show-and-tile.hide_guess", { name: isolated(seats[seat].name) });
    const hide = createHideButton(table, { artist, guessers: () => [seat] }, label);
    const words = h("span", null, h("bdi", { class: "queued-text" }), person(seats, seat));
    const row = h("li", { class: "card" }, words, text !== null && hide.node);
    switches.set(row, hide.show);
    return row;
  }

  /**
   * @param {Element} row
   * @param {Guess} guess
   */
  function updateRow(row, { text, hidden }) {
    setText(row.querySelector("bdi") ?? row, text ?? t("show-and-tile.filtered"));
    row.classList.toggle("struck", hidden);
    switches.get(row)?.(hidden);
  }

  return {
    node,
    /** @param {View} view */
    update({ state }) {
      const name = (/** @type {Guess} */ { artist, seat }) => `${artist} ${seat}`;
      keyed(node, state.review?.guesses ?? [], name, createRow, updateRow);
    },
  };
}

/**
 * @param {Table} table
 * @param {import("../stage/frame.js").Frame} frame
 * @returns {import("../types.js").Screen}
 */
export function reviewScreen(table, frame) {
  const { at, state } = table.view;
  const { of } = state.review;
  const queue = of === "pictures" ? createMatWall(table) : createGuessQueue(table);
  const onclick = () => table.act({ type: "approve", at });
  frame.say(t(`show-and-tile.review.${of}_title`), t("show-and-tile.review.hint"));
  frame.body.append(queue.node);
  frame.foot.append(
    h("button", { class: "button primary big", onclick }, t("show-and-tile.review.approve")),
  );
  return queue;
}
