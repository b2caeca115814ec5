// Guesses as they are typed, on their way to the server.

const SAVE_EVERY_MS = 1000;
const LAST_CALL_MS = 700;

/**
 * Saves at most once a second, but at once when time is nearly up or the page is put away.
 * @param {import("../types.js").Table} table
 */
export function createDrafts(table) {
  const { at } = table.view;
  /** @type {Map<number, string>} */
  const unsaved = new Map();
  let timer = 0;

  function flush() {
    clearTimeout(timer);
    timer = 0;
    // A guess that comes too late needs no message: the screen has moved on.
    for (const [artist, text] of unsaved) {
      table.act({ type: "guess", artist, text, at }, { quiet: true });
    }
    unsaved.clear();
  }

  document.addEventListener("visibilitychange", flush);
  return {
    flush,

    /**
     * @param {number} artist
     * @param {string} text
     */
    change(artist, text) {
      unsaved.set(artist, text);
      const untilLastCall = (table.secondsLeft() ?? Infinity) * 1000 - LAST_CALL_MS;
      timer ||= window.setTimeout(flush, Math.min(SAVE_EVERY_MS, untilLastCall));
    },

    destroy() {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", flush);
    },
  };
}
