// A countdown that warns in its last seconds.

import { h, quietText } from "./dom.js";
import { every } from "./lifetime.js";
import { play } from "./sound.js";
import { t } from "./text.js";

const WARNING_SECONDS = 10;

/**
 * Shows whole seconds, and is hidden while there is no timer. Size it with `font-size`.
 * @param {{secondsLeft: () => number | null}} clock a table, or anything else that counts down
 * @param {object} [options]
 * @param {boolean} [options.silent]
 * @param {AbortSignal} [options.signal]
 * @param {(seconds: number) => string} [options.format]
 * @param {string} [options.label]
 * @param {number} [options.lowSeconds] from when it looks urgent, if before it ticks
 */
export function createTimer(clock, options = {}) {
  const { silent, signal, format = String, label = t("shell.time_left"), lowSeconds = 0 } = options;
  const node = h("span", { class: "timer", role: "timer", "aria-label": label });
  const write = quietText(node);
  /** @type {number | null} */
  let shown = null;
  const update = () => {
    const left = clock.secondsLeft();
    const seconds = left === null ? null : Math.ceil(left);
    node.hidden = seconds === null;
    if (seconds !== null) {
      write(format(seconds));
      node.classList.toggle("urgent", seconds <= Math.max(WARNING_SECONDS, lowSeconds));
      const ticked = shown !== null && seconds < shown && seconds <= WARNING_SECONDS;
      if (ticked && !silent) play(seconds === 0 ? "timeUp" : "tick");
    }
    shown = seconds;
  };
  update();
  every(100, update, signal);
  return { node, update };
}
