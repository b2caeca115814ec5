// Texts as they are typed, on their way to the server.

import { listen, onAbort } from "../../../web/shell/lifetime.js";
import { submit } from "./late.js";

/** @import { Action } from "../../../web/shell/types.js" */

const SAVE_EVERY_MS = 1000;
const LAST_CALL_MS = 700;

/**
 * Saves at most once a second, but at once when time is nearly up or the page is put away.
 * @param {import("./types.js").Table} table
 * @param {AbortSignal} signal
 */
export function createDrafts(table, signal) {
  const { at } = table.view;
  /** @type {Map<unknown, Action>} */
  const unsaved = new Map();
  let timer = 0;

  function flush() {
    clearTimeout(timer);
    timer = 0;
    const answers = [...unsaved.values()].map((action) => submit(table, { ...action, at }));
    unsaved.clear();
    return Promise.all(answers);
  }

  listen(document, "visibilitychange", flush, signal);
  // Too late, most likely, and then the player is told.
  onAbort(signal, flush);
  return {
    flush,

    /**
     * @param {Action} action that saves the text
     * @param {unknown} [key] which text, of several
     */
    change(action, key) {
      unsaved.set(key, action);
      const untilLastCall = (table.secondsLeft() ?? Infinity) * 1000 - LAST_CALL_MS;
      timer ||= setTimeout(flush, Math.min(SAVE_EVERY_MS, untilLastCall));
    },
  };
}
