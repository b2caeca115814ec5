// What floats over a screen: the emoji that anyone with a seat can send.

import { h, setText } from "../../../web/shell/dom.js";
import { nameTag } from "../../../web/shell/icons.js";
import { tone } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";

/** @import { Table, View } from "./types.js" */

const EMOJI = ["😂", "😍", "🤯", "👏", "🤔", "😭"];
const MAX_FLOATING = 24;
const FLOAT_MS = 2600;
const SEND_EVERY_MS = 250;

const overlay = h("div", { class: "reaction-sky", "aria-hidden": true });

/**
 * @param {string} emoji
 * @param {import("./types.js").Seat[]} seats
 * @param {number} seat
 */
function float(emoji, seats, seat) {
  if (overlay.childElementCount >= MAX_FLOATING) return;
  const style = { left: `${4 + Math.random() * 80}%`, "--sway": `${Math.random() * 4 - 2}em` };
  const props = { class: "reaction", style, "data-from": seat };
  const node = h("span", props, h("b", null, emoji), nameTag(seats[seat]?.name ?? ""));
  overlay.append(node);
  setTimeout(() => node.remove(), FLOAT_MS);
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function floatReactions(table, signal) {
  overlay.classList.toggle("tv", table.screen);
  /** @param {import("../../../web/shell/server").Signalled} message */
  function receive({ seat, content }) {
    if (content.type !== "react" || seat === table.view.you) return;
    const emoji = /** @type {string} */ (content.emoji);
    float(emoji, table.view.seats, seat);
    if (table.screen) tone(500 + 90 * EMOJI.indexOf(emoji), 0.08, { volume: 0.06 });
  }
  table.on("signal", receive, signal);
  /** @param {View} view */
  function update({ seats }) {
    for (const node of overlay.children) {
      const { name = "" } = seats[Number(node.getAttribute("data-from"))] ?? {};
      if (node.lastChild) setText(node.lastChild, name);
    }
  }
  return { node: overlay, update };
}

/**
 * The buttons, for a page that has a seat.
 * @param {Table} table
 */
export function reactionBar(table) {
  const { you } = table.view;
  if (you === null) return null;
  let sentAt = -SEND_EVERY_MS;
  /** @param {string} emoji */
  const react = (emoji) => {
    if (performance.now() - sentAt < SEND_EVERY_MS) return;
    sentAt = performance.now();
    table.signal({ type: "react", emoji });
    float(emoji, table.view.seats, you);
  };
  return h(
    "div",
    {
      class: "reaction-bar",
      "data-repeatable": true,
      role: "group",
      "aria-label": t("tangram/stage.react"),
    },
    EMOJI.map((emoji) => h("button", { class: "icon-button", onclick: () => react(emoji) }, emoji)),
  );
}
