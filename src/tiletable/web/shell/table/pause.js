// What covers the game while the host has paused it.

import { h, redrawn, set } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../text.js";

/**
 * @param {HTMLElement} game
 * @param {import("../types.js").Table} table
 * @returns {import("../types.js").Mounted}
 */
export function mountPause(game, table) {
  const cover = h("section", { class: "pause felt", "aria-label": t("shell-table.paused") });
  game.after(cover);
  // The host may need the game during a pause, to hide a picture for instance.
  let peeking = false;
  /** @type {HTMLElement | null} */
  let interrupted = null;

  const resume = () => table.actAsHost({ type: "resume" });
  const peek = () => {
    peeking = true;
    update();
  };
  const draw = redrawn(cover, (paused, isHost, small) => [
    Boolean(paused) && [icon("pause"), h("h1", { "aria-live": "polite" }, t("shell-table.paused"))],
    isHost
      ? h("button", { class: "button primary", onclick: resume }, t("shell-table.resume"))
      : h("p", { class: "muted" }, t("shell-table.paused_detail")),
    Boolean(isHost && !small) &&
      h("button", { class: "button quiet", onclick: peek }, t("shell-table.peek")),
  ]);

  /** An inert game loses the focus, so whoever was typing gets it back afterwards. */
  function freeze(/** @type {boolean} */ inert) {
    const focused = document.activeElement;
    if (inert && focused instanceof HTMLElement && game.contains(focused)) interrupted = focused;
    set(game, { inert });
    if (inert) return;
    interrupted?.focus({ preventScroll: true });
    interrupted = null;
  }

  function update() {
    const paused = table.view.paused && table.view.status === "playing";
    peeking &&= paused && table.isHost;
    cover.hidden = !paused;
    cover.classList.toggle("small", peeking);
    freeze(paused && !peeking);
    draw(paused, table.isHost, peeking);
  }

  return {
    update,
    destroy() {
      cover.remove();
      set(game, { inert: false });
    },
  };
}
