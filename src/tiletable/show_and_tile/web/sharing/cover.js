// "Pass to Ann": what a shared device shows before anything that is Ann's alone.

import { names } from "../../../tangram/web/stage/people.js";
import { avatar } from "../../../web/shell/avatar.js";
import { button, h, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { whoIsNext } from "../stage/waiting.js";

/** @import { SeatInfo } from "../server" */
/** @import { Screen } from "../types.js" */

/**
 * @param {SeatInfo[]} seats
 * @param {number} seat
 * @param {() => unknown} uncover
 */
export const coverFace = (seats, seat, uncover) => [
  avatar(seats[seat]),
  button(t("show-and-tile.pass.i_am", { name: names(seats, [seat]) }), uncover, "primary big"),
  h("p", null, t("show-and-tile.pass.no_peeking")),
];

/**
 * @param {number} seat
 * @param {(seat: number) => unknown} uncover
 * @returns {Screen}
 */
export const coverScreen = (seat, uncover) => (table, frame) => {
  const node = h("div", { class: "pass-cover felt stack" });
  const draw = renderOnChange(node, () => coverFace(table.view.seats, seat, () => uncover(seat)));
  frame.body.append(node);
  return (view) => {
    const name = names(view.seats, [seat]);
    const task = t(`show-and-tile.pass.${view.state.step}`, { name });
    frame.say(t("show-and-tile.pass.title", { name }), `${task} ${whoIsNext(view)}`.trim());
    draw(name);
  };
};
