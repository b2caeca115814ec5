// A bar that runs down while a reveal is about to move on by itself.

import { h } from "../../../web/shell/dom.js";
import { every } from "../../../web/shell/lifetime.js";

// reveal.css glides for as long.
const STEP_MS = 250;

/**
 * @param {import("../types.js").Table} table
 * @param {AbortSignal} signal
 */
export function createCountdown(table, signal) {
  const node = h("div", { class: "countdown", hidden: true });
  function update() {
    const [left, total] = [table.secondsLeft(), table.view.state.seconds_total];
    node.hidden = left === null;
    if (left !== null && total) node.style.transform = `scaleX(${left / total})`;
  }
  every(STEP_MS, update, signal);
  return node;
}
