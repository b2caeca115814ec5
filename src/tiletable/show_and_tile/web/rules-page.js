// How to play: the published rules, and apart from them what Tiletable decides.

import { loadTiles } from "../../tangram/web/tiles.js";
import { loadStyle } from "../../web/shell/assets.js";
import { h } from "../../web/shell/dom.js";
import { linkButton, showPage } from "../../web/shell/page.js";
import { loadText, t } from "../../web/shell/text.js";
import { demonstrate } from "./stage/bots.js";
import { createMat } from "./stage/mat.js";

const EXAMPLES = [
  { word: "cat", colours: ["red", "yellow"] },
  { word: "boat", colours: ["blue", "red"] },
  { word: "rabbit", colours: ["blue", "green"] },
];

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

/** @param {HTMLElement} root */
export async function open(root) {
  const [text] = await Promise.all([
    loadText("show-and-tile/rules"),
    loadText("show-and-tile"),
    loadTiles(),
    loadStyle("show_and_tile/web/stage/mat.css"),
    loadStyle("show_and_tile/web/rules-page.css"),
  ]);
  const examples = EXAMPLES.map((example) => {
    const mat = createMat();
    demonstrate(mat, { ...example, language: "en" }).catch(() => mat.node.remove());
    return mat.node;
  });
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
    h("p", { class: "muted" }, text.credit),
    h(
      "div",
      { class: "row" },
      linkButton(t("show-and-tile.practise"), "practice", { primary: true }),
      linkButton(t("show-and-tile.print"), "print"),
    ),
  );
}
