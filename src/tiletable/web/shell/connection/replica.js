// One seat's view, kept current from the server's messages. Views are never changed in place, and
// what stays the same keeps its identity.

/** @import { View } from "../types.js" */
/** @typedef {[(string | number)[], unknown?]} Change */

export class Replica {
  // A countdown runs from when its value arrived, on the monotonic clock.
  #viewArrival = performance.now();
  /** @type {Map<unknown, number>} by key of the state, for those that were patched since then */
  #patchArrivals = new Map();

  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /**
   * @param {import("../server").Message | {type: "view", view: View}} message
   * @returns {boolean} whether the view is now another
   */
  take(message) {
    const before = this.view;
    if (message.type === "view") {
      this.view = sharing(before, message.view);
      this.#restartCountdowns();
    } else if (message.type === "patch") {
      const { version, at } = message;
      const changes = /** @type {Change[]} */ (message.changes);
      this.view = { ...before, version, at, state: patched(before.state, changes) };
      for (const [path] of changes) {
        if (path.length === 0) this.#restartCountdowns();
        else this.#patchArrivals.set(path[0], performance.now());
      }
    } else if (message.type === "presence") {
      const seats = before.seats.map((seat, number) =>
        seat.bot ? seat : { ...seat, connected: message.connected.includes(number) },
      );
      this.view = sharing(before, { ...before, seats });
    }
    return this.view !== before;
  }

  /**
   * @param {string} [key] of a countdown in the state
   * @returns {number | null}
   */
  secondsLeft(key = "seconds_left") {
    const seconds = /** @type {Record<string, number | null>} */ (this.view.state)?.[key] ?? null;
    if (seconds === null || this.view.paused) return seconds;
    const arrival = this.#patchArrivals.get(key) ?? this.#viewArrival;
    return Math.max(0, seconds - (performance.now() - arrival) / 1000);
  }

  #restartCountdowns() {
    this.#viewArrival = performance.now();
    this.#patchArrivals.clear();
  }
}

/**
 * @param {any} state
 * @param {Change[]} changes each a path and its new value; a path alone removes the key
 */
export const patched = (state, changes) => changes.reduce(withChange, state);

/**
 * @param {any} value
 * @param {Change} change
 * @returns {any}
 */
function withChange(value, [[key, ...deeper], ...replacement]) {
  if (key === undefined) return sharing(value, replacement[0]);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (deeper.length === 0 && replacement.length === 0) delete copy[key];
  else copy[key] = withChange(copy[key], [deeper, ...replacement]);
  return copy;
}

/**
 * Structural sharing: `fresh`, built from the parts of `old` wherever the two are equal.
 * @param {any} old
 * @param {any} fresh
 * @returns {any}
 */
export function sharing(old, fresh) {
  const comparable = old && fresh && typeof old === "object" && typeof fresh === "object";
  if (!comparable || Array.isArray(old) !== Array.isArray(fresh)) return fresh;
  const keys = Object.keys(fresh);
  for (const key of keys) fresh[key] = sharing(old[key], fresh[key]);
  const same = keys.length === Object.keys(old).length && keys.every((k) => fresh[k] === old[k]);
  return same ? old : fresh;
}
