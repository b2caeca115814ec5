// The middle of the bar: the way in for latecomers, the state of the connection, and pause.

import { spoken, watchAddress } from "../address.js";
import { fill, h, redrawn, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { isMuted } from "../sound.js";
import { t } from "../text.js";
import { openInvite } from "./invite.js";

// A hiccup shorter than this is not worth a word.
const GRACE_MS = 700;
const SLOW_ANSWER_MS = 2500;

/**
 * @param {HTMLElement} root
 * @param {import("../types.js").Table} table
 * @returns {import("../types.js").Mounted}
 */
export function mountStatus(root, table) {
  const trouble = h("span", { class: "trouble", role: "status" });
  const ways = h("span", { class: "bar-ways" });
  const pause = iconButton("pause", t("shell/table.pause"), () =>
    table.actAsHost({ type: "pause" }),
  );
  fill(root, trouble, table.screen && soundPrompt(), ways, pause);
  root.parentElement?.classList.add("at-table");

  let address = "";
  const drawWays = redrawn(ways, (/** @type {string} */ code, /** @type {string} */ where) => {
    if (!code) return null;
    const label = h("b", { class: "code" }, code);
    if (table.screen) return [where && h("span", { class: "muted" }, spoken(where)), label];
    const onclick = () => openInvite(table);
    return h("button", { class: "button quiet", title: t("shell/table.invite"), onclick }, label);
  });
  function update() {
    const { code, settings, status, paused } = table.view;
    drawWays(settings.hide_code || status === "lobby" ? "" : code, address);
    pause.hidden = !table.may("pause") || status !== "playing" || paused;
  }

  let patience = 0;
  let awaited = "";
  const complain = () => setText(trouble, t("shell/table.reconnecting"));
  function judge() {
    const connected = table.status === "online" || table.status === "polling";
    const oldest = table.pending[0]?.id ?? "";
    // A new socket alone is no relief while the same action still waits.
    if (connected && (!oldest || oldest !== awaited)) {
      clearTimeout(patience);
      patience = 0;
      setText(trouble, "");
    }
    awaited = oldest;
    if (table.status === "reconnecting") {
      clearTimeout(patience);
      patience = setTimeout(complain, oldest ? 0 : GRACE_MS);
    } else if (oldest || !connected) {
      patience ||= setTimeout(complain, SLOW_ANSWER_MS);
    }
  }

  const stops = [table.on("status", judge), table.on("pending", judge)];
  if (table.screen) {
    stops.push(
      watchAddress((chosen) => {
        address = chosen;
        update();
      }),
    );
  }
  return {
    update,
    destroy() {
      for (const stop of stops) stop();
      clearTimeout(patience);
      root.parentElement?.classList.remove("at-table");
      root.replaceChildren();
    },
  };
}

/** A browser stays silent until the page is touched, and nobody has a reason to touch a TV. */
function soundPrompt() {
  const button = h(
    "button",
    { class: "button quiet sound-prompt", hidden: isMuted() },
    t("shell/table.sound_on"),
  );
  addEventListener("click", () => button.remove(), { once: true });
  return button;
}
