// Short notices that need no answer.

import { h } from "./dom.js";
import { isFailedLoad, offerReload } from "./recovery.js";
import { explain } from "./text.js";

const container = h("div", { class: "toasts", role: "status" });
document.body.append(container);

/**
 * @param {string} text
 * @param {{bad?: boolean, atMenu?: boolean}} [options] `atMenu` puts it in the bar, off the page
 */
export function toast(text, { bad = false, atMenu = false } = {}) {
  // An open dialog lies above everything else.
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (container.parentNode !== top) top.append(container);
  for (const old of [...container.children]) if (old.textContent === text) old.remove();
  if (container.children.length > 2) container.children[0].remove();
  const node = h("p", { class: bad ? "toast bad" : "toast" }, text);
  if (atMenu) node.classList.add("at-menu");
  container.append(node);
  setTimeout(() => node.remove(), 3000 + 40 * text.length);
}

/** @param {any} error a refusal, or a file that did not load */
export function toastError(error) {
  if (!error?.code && isFailedLoad(error)) offerReload();
  else toast(explain(error), { bad: true });
}
