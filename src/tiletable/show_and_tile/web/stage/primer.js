// A whole game in three lines, for those who have never played.

import { h } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";

/** @param {{symbol: import("../../../web/shell/icons.js").IconName, title: string, text: string}[]} steps */
export const primer = (steps) =>
  h(
    "ol",
    { class: "primer plain-list" },
    steps.map(({ symbol, title, text }) =>
      h("li", null, icon(symbol), h("b", null, title), h("span", { class: "muted" }, text)),
    ),
  );
