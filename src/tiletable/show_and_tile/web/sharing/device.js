// A device with several players is always in one of three states: everybody looks at it, a cover
// asks for one of them, or that one has it alone. Only the last shows anything of a seat's own.

import { mayReview } from "../../../tangram/web/stage/moderation.js";
import { listen } from "../../../web/shell/lifetime.js";
import { whoIsUp } from "./turns.js";

/** @import { Table, View } from "../types.js" */

/**
 * A seat's view without what only that seat may see.
 * @param {View} view
 * @returns {View}
 */
function withoutSecrets(view) {
  const { state, you } = view;
  const unseen = !state.live && (state.step === "choose" || state.step === "build");
  const mats = state.mats.map((mat, seat) =>
    seat === you && (unseen || state.hidden.includes(seat)) ? { ...mat, tiles: [] } : mat,
  );
  const own = { cards: [], word: null, star: false, guesses: {}, favourite: null, finished: false };
  return { ...view, you: null, state: { ...state, ...own, mats, part: "watcher" } };
}

/**
 * The table as all who share the device see it. It acts for the seat that may do the most.
 * @param {Table} table
 * @returns {Table}
 */
function forEverybody(table) {
  function actor() {
    const { host, state } = table.view;
    const seats = [host, state.reveal?.artist, ...state.builders];
    return seats.find((seat) => table.localSeats.includes(seat ?? -1)) ?? undefined;
  }
  /** @type {Table["act"]} */
  const act = (action, options) => table.act(action, { seat: actor(), ...options });
  return Object.create(table, {
    view: { get: () => withoutSecrets(table.view) },
    act: { value: act },
  });
}

/**
 * @param {Table} table
 * @param {() => void} redraw
 * @param {AbortSignal} signal
 */
export function shareDevice(table, redraw, signal) {
  const common = forEverybody(table);
  /** The turn whose cover has been lifted. A reload forgets it. */
  let lifted = "";
  /** It stays so when one player is left, since the others may still be looking. */
  let shared = false;

  function turnOf(/** @type {number | undefined} */ seat) {
    const { round, step } = table.view.state;
    return [seat, round, step === "build" ? "choose" : step].join();
  }

  // Whoever wakes the device need not be who put it down.
  function cover() {
    lifted = "";
    redraw();
  }
  listen(document, "visibilitychange", () => document.hidden && cover(), signal);

  return {
    /** @param {number} seat */
    async uncover(seat) {
      const turn = turnOf(seat);
      await table.useSeat(seat);
      if (!document.hidden) lifted = turn;
      if (!signal.aborted) redraw();
    },

    /**
     * The table to draw a screen from, and whom a cover asks for instead, if it does.
     * @returns {{seen: Table, awaited?: number}}
     */
    current() {
      const { localSeats, view } = table;
      const { builders, review } = view.state;
      const seated = localSeats.filter((seat) => !view.seats[seat]?.left);
      shared ||= localSeats.length > 1;
      if (!shared || !seated.some((seat) => builders.includes(seat))) {
        return { seen: table };
      }
      const up = review && mayReview(table) ? Number(view.host) : whoIsUp(view.state, seated);
      if (lifted !== turnOf(up)) lifted = "";
      return lifted && view.you === up ? { seen: table } : { seen: common, awaited: up };
    },
  };
}
