// A button that moves the whole table on.

import { h, set } from "../../shell/dom.js";

// The next step has a button in the same place, and two people may both have one. A double tap,
// or the slower of the two, must not skip what has only just appeared.
const RESTS_MS = 700;

/**
 * @param {import("../types.js").Table} table
 * @param {"next" | "skip"} type
 * @param {string} look
 */
export function createOnwardButton(table, type, look) {
  let at = "";
  let resting = 0;
  const onclick = () => resting || table.act({ type, at }, { quiet: true });
  const node = h("button", { class: look, onclick });
  return {
    node,
    /** @param {import("../types.js").View} view */
    update(view) {
      if (view.at === at) return;
      at = view.at;
      clearTimeout(resting);
      set(node, { "aria-disabled": true });
      resting = window.setTimeout(() => {
        resting = 0;
        set(node, { "aria-disabled": false });
      }, RESTS_MS);
    },
  };
}
