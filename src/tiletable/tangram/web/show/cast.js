// The players' figures, standing in a row on their plinths and reacting to the game.

import { figure } from "../../../web/shell/avatar.js";
import { h, renderList, renderOnChange, set, setText } from "../../../web/shell/dom.js";
import { icon, nameTag } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";

/** @import { SeatInfo } from "../../../web/shell/server" */

/**
 * @typedef {object} Member
 * @property {number} seat
 * @property {"glad" | "sad" | "asleep" | null} [pose]
 * @property {number} [score]
 * @property {string} [caption] on the plinth, below the score or the place
 * @property {number} [gain] points just won
 * @property {number} [height] of the plinth, from 0 to 1
 * @property {number} [place]
 * @property {boolean} [crowned]
 * @property {string} [ready] the label of a tick
 */

const MOST_IN_ONE_ROW = 12;
// Several rows are shorter, so that the names in them have more room.
const MOST_IN_EACH_ROW = 10;

/** @param {Member} member */
function createMember({ seat }) {
  const body = h("span", { class: "cast-figure" });
  const drawBody = renderOnChange(body, figure);
  const badges = h("span", { class: "cast-badges" });
  const drawBadges = renderOnChange(
    badges,
    (/** @type {Omit<Member, "seat">} */ { pose, gain, crowned, ready }) => [
      pose === "asleep" && h("span", { class: "visually-hidden" }, t("shell/table.away")),
      crowned && icon("crown"),
      !!gain && h("b", { class: "gain" }, `+${gain}`),
      ready && h("span", { class: "tick", role: "img", "aria-label": ready }, icon("check")),
    ],
  );
  const name = nameTag("");
  const plinth = h("span", { class: "plinth" });
  const drawPlinth = renderOnChange(
    plinth,
    (/** @type {Pick<Member, "score" | "place" | "caption">} */ { score, place, caption }) => [
      place && h("b", { class: "place" }, place),
      score !== undefined && h("b", { class: "score" }, score),
      caption && h("small", { class: "fit" }, caption),
    ],
  );
  const node = h("li", { "data-seat": seat }, h("span", null, body, badges), name, plinth);
  /**
   * @param {Member} member
   * @param {SeatInfo[]} seats
   */
  function update({ pose, score, caption, gain, height = 0, place, crowned, ready }, seats) {
    const { avatar, bot } = seats[seat];
    set(node, { "data-pose": pose, "data-place": place, style: { "--height": height } });
    drawBody({ avatar, bot });
    drawBadges({ pose, gain, crowned, ready });
    drawPlinth({ score, place, caption });
    setText(name, seats[seat].name);
  }
  return { node, update };
}

/**
 * Size it with `--figure`, the figures' width, and `--tallest`, the height of a full plinth.
 * More than twelve stand in rows of even length, on flat plinths, and only `font-size` sizes them.
 * @param {string} className
 * @param {string} [label]
 */
export function createCast(className, label) {
  const node = h("ol", { class: `cast plain-list ${className}`, "aria-label": label });
  const show = renderList(node, (/** @type {Member} */ { seat }) => seat, createMember);
  return {
    node,
    /**
     * @param {SeatInfo[]} seats
     * @param {Member[]} members
     */
    update(seats, members) {
      const rows = Math.ceil(members.length / MOST_IN_EACH_ROW);
      node.classList.toggle("many", members.length > 6);
      node.classList.toggle("in-rows", members.length > MOST_IN_ONE_ROW);
      set(node, { style: { "--columns": Math.ceil(members.length / rows) || 1 } });
      show(members, seats);
    },
  };
}
