// How to play: a game's rules, and apart from them what Tiletable decides.

import { loadStyle } from "../../../web/shell/assets.js";
import { h } from "../../../web/shell/dom.js";
import { showPage } from "../../../web/shell/page.js";

/**
 * @param {Record<string, string>} text
 * @param {"rules" | "decisions"} kind
 */
const parts = (text, kind) =>
  Object.keys(text)
    .filter((key) => key.startsWith(`${kind}.`) && key.endsWith(".title"))
    .map((key) =>
      h("li", null, h("h3", null, text[key]), h("p", null, text[key.replace(/title$/, "text")])),
    );

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} text the game's rules.json
 * @param {{examples: Node[], links: Node[]}} parts three pictures above, and buttons below
 */
export async function showRules(root, text, { examples, links }) {
  await loadStyle("tangram/web/stage/rules-page.css");
  showPage(
    root,
    text.title,
    h("p", null, text.intro),
    h("div", { class: "tile-examples" }, examples),
    h("h2", null, text.rules_heading),
    h("ol", { class: "tile-rules numbered card plain-list" }, parts(text, "rules")),
    h("h2", null, text.decisions_heading),
    h("p", { class: "muted" }, text.decisions_intro),
    h("ul", { class: "tile-rules card plain-list" }, parts(text, "decisions")),
    text.credit && h("p", { class: "muted" }, text.credit),
    h("div", { class: "row" }, links),
  );
}
