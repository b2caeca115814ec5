// The frame of every page that is not a table.

import { link } from "./api.js";
import { fill, h } from "./dom.js";
import { t } from "./text.js";

/**
 * Names the page, and lays it out as a scrolling column under a heading.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function showPage(root, title, ...content) {
  document.title = `${title} · Tiletable`;
  const column = h("div", { class: "page stack" }, h("h1", null, title), ...content);
  fill(root, column);
  return column;
}

/**
 * A dead end, with its ways on. The way home is always among them.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} detail
 * @param {import("./dom.js").Child[]} ways
 */
export function showProblem(root, title, detail, ...ways) {
  const home = h("a", { class: "button", href: link("") }, t("shell.home"));
  const buttons = h("div", { class: "row centre" }, ...ways, home);
  showPage(root, title, h("p", { role: "alert" }, detail), buttons).classList.add("problem");
}
