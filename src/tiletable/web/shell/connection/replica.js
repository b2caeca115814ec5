// One seat's view, kept current from the server's messages.

import { patched, sharing } from "./patch.js";

/** @typedef {import("../types.js").View} View */

export class Replica {
  /** When `seconds_left` was true, on a clock that nobody can set. */
  #countedAt = performance.now();

  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /**
   * @param {any} message
   * @returns {boolean} whether the view is now another
   */
  take(message) {
    const before = this.view;
    const { type, version, at = before.at, changes, connected } = message;
    if (type === "view") {
      this.view = sharing(before, message.view);
      this.#countedAt = performance.now();
    } else if (type === "patch") {
      this.view = { ...before, version, at, state: patched(before.state, changes) };
      if (this.view.state.seconds_left !== before.state.seconds_left) {
        this.#countedAt = performance.now();
      }
    } else if (type === "presence") {
      const seats = before.seats.map((seat, number) =>
        seat.bot ? seat : { ...seat, connected: connected.includes(number) },
      );
      this.view = sharing(before, { ...before, seats });
    }
    return this.view !== before;
  }

  /** @returns {number | null} */
  secondsLeft() {
    const seconds = this.view.state?.seconds_left ?? null;
    if (seconds === null || this.view.paused) return seconds;
    return Math.max(0, seconds - (performance.now() - this.#countedAt) / 1000);
  }
}
