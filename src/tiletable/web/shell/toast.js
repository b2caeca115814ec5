// Short notices that need no answer.

import { h } from "./dom.js";
import { isFailedLoad, offerReload } from "./recovery.js";
import { explain } from "./text.js";

const shelf = h("div", { class: "toasts", role: "status" });
document.body.append(shelf);

/**
 * @param {string} text
 * @param {{bad?: boolean}} [options]
 */
export function toast(text, { bad = false } = {}) {
  // An open dialog lies above everything else.
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (shelf.parentNode !== top) top.append(shelf);
  for (const old of [...shelf.children]) if (old.textContent === text) old.remove();
  if (shelf.children.length > 2) shelf.children[0].remove();
  const node = h("p", { class: bad ? "toast bad" : "toast" }, text);
  shelf.append(node);
  setTimeout(() => node.remove(), 3000 + 40 * text.length);
}

/** @param {any} error a refusal, or a file that did not load */
export function toastError(error) {
  if (!error?.code && isFailedLoad(error)) offerReload();
  else toast(explain(error), { bad: true });
}
