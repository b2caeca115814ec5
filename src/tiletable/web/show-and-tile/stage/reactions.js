// Emoji that anyone with a seat can float over every screen.

import { nameTag } from "../../shell/avatar.js";
import { h } from "../../shell/dom.js";
import { tone } from "../../shell/sound.js";
import { t } from "../../shell/text.js";

/** @typedef {import("../types.js").Table} Table */

const EMOJI = ["😂", "😍", "🤯", "👏", "🤔", "😭"];
const MOST_AFLOAT = 24;
const AFLOAT_MS = 2600;
const SEND_EVERY_MS = 250;

const sky = h("div", { class: "reaction-sky", "aria-hidden": true });

/**
 * @param {string} emoji
 * @param {string} name
 */
function float(emoji, name) {
  if (sky.childElementCount >= MOST_AFLOAT) return;
  const style = { left: `${4 + Math.random() * 80}%`, "--sway": `${Math.random() * 4 - 2}em` };
  const node = h("span", { class: "reaction", style }, h("b", null, emoji), nameTag(name));
  sky.append(node);
  setTimeout(() => node.remove(), AFLOAT_MS);
}

/** @param {Table} table */
export function floatReactions(table) {
  sky.classList.toggle("tv", table.screen);
  const destroy = table.on("signal", ({ seat, content }) => {
    if (content.type !== "react" || seat === table.view.you) return;
    float(content.emoji, table.view.seats[seat]?.name ?? "");
    if (table.screen) tone(500 + 90 * EMOJI.indexOf(content.emoji), 0.08, { volume: 0.06 });
  });
  return { node: sky, destroy };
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
    float(emoji, table.view.seats[you].name);
  };
  return h(
    "div",
    { class: "reaction-bar", role: "group", "aria-label": t("show-and-tile.react") },
    EMOJI.map((emoji) => h("button", { class: "icon-button", onclick: () => react(emoji) }, emoji)),
  );
}
