// One way to fill an outline, and who found it.

import { isolated, names } from "../../../tangram/web/stage/people.js";
import { avatar } from "../../../web/shell/avatar.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { listed, t } from "../../../web/shell/text.js";
import { createOutlineMat } from "../task.js";

/** @import { Solution, Task } from "../server" */
/** @import { Seat } from "../types.js" */

const MOST_FIGURES = 6;

/**
 * A list item. A solution without seats is the book's own.
 * @param {Task} outline
 * @param {{brief?: boolean}} [options] only the first finders are named, as always of many
 */
export function createSolutionCard(outline, { brief } = {}) {
  const mat = createOutlineMat(outline.rings, outline.name);
  mat.node.classList.add("by-shape");
  const caption = h("div", { class: "finders" });
  const drawCaption = renderOnChange(caption, (/** @type {Seat[]} */ finders) => {
    const all = listed(finders.map(({ name }) => isolated(name)));
    const isBrief = brief || finders.length > MOST_FIGURES;
    const line = (isBrief ? names(finders, [...finders.keys()]) : all) || t("challenge.answer");
    const figures = finders.slice(0, MOST_FIGURES).map((seat) => h("span", null, avatar(seat)));
    return [h("div", { class: "huddle" }, figures), h("p", { class: "fit" }, line)];
  });
  return {
    node: h("li", { class: "solution" }, mat.node, caption),
    picture: mat.picture,
    /**
     * @param {Solution} solution
     * @param {Seat[]} seats
     */
    update({ artwork, hidden, seats: finders }, seats) {
      mat.picture.show(artwork);
      mat.cover(hidden ? "hidden" : null);
      drawCaption(
        finders.map((number) => {
          const { name, avatar, bot } = seats[number];
          return { name, avatar, bot };
        }),
      );
    },
  };
}
