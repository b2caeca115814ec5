// The buttons that end a step: a player's Done, which can be taken back, and Next or Skip.

import { h, set, setText } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { submit } from "./late.js";

/**
 * @param {import("./types.js").Table} table
 * @param {() => void} [beforeDone]
 */
export function createDoneButton(table, beforeDone) {
  const { at } = table.view;
  const onclick = () => {
    const { finished } = table.view.state;
    if (!finished) beforeDone?.();
    submit(table, { type: finished ? "undone" : "done", at });
  };
  const node = h("button", { class: "button big done-button", onclick });
  return {
    node,
    /**
     * @param {import("./types.js").View} view
     * @param {{answered: number, of: number}} [progress] the button invites a press only at the end
     */
    update({ state: { finished } }, progress) {
      const early = progress && progress.answered < progress.of;
      const label = early ? t("tangram/stage.done_so_far", progress) : t("tangram/stage.done");
      node.classList.toggle("primary", !finished && !early);
      // A change in the count is no reason for the tap guard to hold the button.
      set(node, { "data-meaning": finished ? "undone" : "done" });
      setText(node, finished ? t("tangram/stage.undone") : label);
    },
  };
}

/**
 * @param {import("./types.js").Table} table
 * @param {"next" | "skip"} type
 * @param {string} className
 * @param {() => Promise<boolean> | boolean} [isMeant]
 */
export function createOnwardButton(table, type, className, isMeant) {
  async function onclick() {
    const at = node.dataset.meaning;
    if (isMeant && !(await isMeant())) return;
    const asHost = table.isHost && { seat: Number(table.view.host) };
    table.act({ type, at }, { quiet: true, ...asHost });
  }
  const node = h("button", { class: className, onclick });
  return {
    node,
    /**
     * The label may stay as it is while the table moves on, so the tap guard is told the step.
     * @param {import("./types.js").View} view
     */
    update: ({ at }) => set(node, { "data-meaning": at }),
  };
}
