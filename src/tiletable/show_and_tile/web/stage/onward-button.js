// A button that moves the whole table on.

import { h, set } from "../../../web/shell/dom.js";

/**
 * @param {import("../types.js").Table} table
 * @param {"next" | "skip"} type
 * @param {string} look
 */
export function createOnwardButton(table, type, look) {
  const onclick = () => table.act({ type, at: node.dataset.meaning }, { quiet: true });
  const node = h("button", { class: look, onclick });
  return {
    node,
    /**
     * The label may stay as it is while the table moves on, so the tap guard is told the step.
     * @param {import("../types.js").View} view
     */
    update: ({ at }) => set(node, { "data-meaning": at }),
  };
}
