// A countdown that warns in its last seconds.

import { h, setText } from "./dom.js";
import { every } from "./lifetime.js";
import { play } from "./sound.js";
import { t } from "./text.js";

const WARNING_SECONDS = 10;

/**
 * Shows whole seconds, and is hidden while there is no timer. Size it with `font-size`.
 * @param {{secondsLeft: () => number | null}} clock a table, or anything else that counts down
 * @param {{silent?: boolean, signal?: AbortSignal}} [options]
 */
export function createTimer(clock, { silent = false, signal } = {}) {
  const node = h("span", { class: "timer", role: "timer", "aria-label": t("shell.time_left") });
  /** @type {number | null} */
  let shown = null;
  const update = () => {
    const left = clock.secondsLeft();
    const seconds = left === null ? null : Math.ceil(left);
    node.hidden = seconds === null;
    if (seconds !== null) {
      setText(node, String(seconds));
      node.classList.toggle("urgent", seconds <= WARNING_SECONDS);
      const ticked = shown !== null && seconds < shown && seconds <= WARNING_SECONDS;
      if (ticked && !silent) play(seconds === 0 ? "timeUp" : "tick");
    }
    shown = seconds;
  };
  update();
  every(100, update, signal);
  return { node, update };
}
