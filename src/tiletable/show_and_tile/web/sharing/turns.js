// Whose turn it is, where builders share a device.

/** @import { StateView } from "../server" */

/**
 * The builders who choose and build now.
 * @param {StateView} state
 */
export const inTurn = ({ builders, queued, built }) =>
  builders.filter((seat) => !queued.includes(seat) && !built.includes(seat));

/**
 * Who needs this device to themselves now, if anyone does.
 * @param {StateView} state
 * @param {readonly number[]} localSeats
 * @returns {number | undefined}
 */
export function whoIsUp(state, localSeats) {
  const here = inTurn(state).filter((seat) => localSeats.includes(seat));
  const busy = here.filter((seat) => !state.done.includes(seat));
  const onScreen = (/** @type {number} */ seat) => !state.cardboard.includes(seat);
  switch (state.step) {
    case "choose":
      // Whoever builds on the screen keeps it while the others choose.
      return busy[0] ?? here.find(onScreen);
    case "build":
      return busy.find(onScreen);
    case "guess":
      return busy[0];
    case "favourite":
      return busy.find((seat) => state.gallery.some((one) => !one.hidden && one.artist !== seat));
    default:
      return undefined;
  }
}
