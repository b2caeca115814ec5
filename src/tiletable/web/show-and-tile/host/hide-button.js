// The host's switch that takes a picture or a guess off every screen.

import { set } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";

/**
 * @param {import("../types.js").Table} table
 * @param {{artist: number, round?: number, guessers?: () => number[]}} target
 *   the picture, or with `guessers` those seats' guesses at it
 * @param {string} label
 */
export function createHideButton(table, { artist, round, guessers }, label) {
  let isHidden = false;
  const node = iconButton("hide", label, () => {
    const action = { type: "hide", artist, round: round ?? table.view.state.round };
    const hidden = !isHidden;
    for (const guesser of guessers?.() ?? [undefined]) table.act({ ...action, guesser, hidden });
  });
  node.classList.add("hide-button");
  node.classList.toggle("on-picture", !guessers);
  return {
    node,
    /** @param {boolean} hidden */
    show(hidden) {
      isHidden = hidden;
      set(node, { hidden: !table.isHost, "aria-pressed": hidden });
    },
  };
}
