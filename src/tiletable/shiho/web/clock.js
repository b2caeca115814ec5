// The countdown beside the board: until a bot stands in for a sleeping phone, or else the move's.

import { createTimer } from "../../web/shell/timer.js";

/** @param {import("../../web/shell/types.js").Table} table */
export function createClock(table) {
  let told = { seconds: /** @type {number | null} */ (null), paused: false, at: 0 };

  function secondsLeft() {
    const { state, paused } = table.view;
    const seconds = state.awaited_seconds ?? null;
    if (seconds !== told.seconds || paused !== told.paused) {
      told = { seconds, paused, at: performance.now() };
    }
    if (seconds === null) return table.secondsLeft();
    return paused ? seconds : Math.max(0, seconds - (performance.now() - told.at) / 1000);
  }

  return createTimer({ secondsLeft });
}
