// Done, which can be taken back until the step ends.

import { h, setText } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/**
 * @param {import("../types.js").Table} table
 * @param {string} undoLabel
 * @param {() => void} [beforeDone]
 */
export function createDoneButton(table, undoLabel, beforeDone) {
  const { at } = table.view;
  const onclick = () => {
    const { finished } = table.view.state;
    if (!finished) beforeDone?.();
    table.act({ type: finished ? "undone" : "done", at });
  };
  const node = h("button", { class: "button big done-button", onclick });
  return {
    node,
    /** @param {import("../types.js").View} view */
    update({ state: { finished } }) {
      node.classList.toggle("primary", !finished);
      setText(node, finished ? undoLabel : t("show-and-tile.done"));
    },
  };
}
