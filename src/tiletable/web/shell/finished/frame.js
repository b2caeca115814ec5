// A finished game that fills the page, with the way back above it and an address of its own.

import { loadStyle } from "../assets.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { loadText } from "../text.js";

export const loadFrame = () =>
  Promise.all([loadText("shell/finished"), loadStyle("web/shell/finished/finished.css")]);

/** A page that listens for "popstate" hears of our own steps as it does of the browser's. */
const announce = () => dispatchEvent(new PopStateEvent("popstate"));

/**
 * Goes to a part of this page, from which one step back returns, however many were seen.
 * @param {string} hash
 */
export function enter(hash) {
  const url = location.pathname + hash;
  if (location.hash) history.replaceState(history.state, "", url);
  else history.pushState({ entered: true }, "", url);
  announce();
}

/** After a link straight to the part, the step back would lead out of the page. */
export function leave() {
  const entered = history.state?.entered;
  // First, so that a second tap finds no step to take.
  history.replaceState(null, "", entered ? location.href : location.pathname);
  if (entered) history.back();
  else announce();
}

/**
 * @param {HTMLElement} root
 * @param {string} label of the way back
 */
export function showFrame(root, label) {
  const news = h("b", { class: "one-line", role: "status" });
  const back = h("button", { type: "button", onclick: leave }, icon("back"), label);
  const strip = h("div", { class: "finished-strip felt" }, back, news);
  news.onclick = leave;
  const content = h("div", { class: "finished-content" });
  fill(root, h("div", { class: "finished" }, strip, content));
  return { strip, news, content };
}
