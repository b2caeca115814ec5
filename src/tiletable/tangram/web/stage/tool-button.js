// A button for work that takes a moment, such as saving a picture. A second tap does nothing.

import { button, set } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { toastError } from "../../../web/shell/toast.js";

/**
 * @param {import("../../../web/shell/icons.js").IconName} symbol
 * @param {string} label
 * @param {() => unknown} run
 */
export function toolButton(symbol, label, run) {
  async function onclick() {
    if (node.hasAttribute("aria-busy")) return;
    set(node, { "aria-busy": true });
    await Promise.resolve().then(run).catch(toastError);
    set(node, { "aria-busy": null });
  }
  const node = button([icon(symbol), label], onclick);
  return node;
}
