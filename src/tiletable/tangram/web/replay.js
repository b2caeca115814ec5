// A picture being built again, change by change.
import { reducedMotion } from "../../web/shell/dom.js";
import { MAT_SIZE, withOnTop } from "./tiles.js";

/** @import { Artwork, Placement } from "./tiles.js" */
/** @typedef {Placement | {remove: number} | {tiles: Placement[]}} Change a place, remove or arrange */

const SLOWEST_STEP_MS = 450;
const FASTEST_STEP_MS = 30;

/**
 * @param {Placement[]} tiles
 * @param {Change} change
 */
function changed(tiles, change) {
  if ("tiles" in change) return change.tiles;
  if ("x" in change) return withOnTop(tiles, change);
  return tiles.filter(({ tile }) => tile !== change.remove);
}

/**
 * The mat after each change.
 * @param {Change[]} history
 */
export function stepsOf(history) {
  /** @type {Placement[][]} */
  const steps = [];
  for (const change of history) steps.push(changed(steps[steps.length - 1] ?? [], change));
  return steps;
}

/**
 * Tiles come in from the tray, below the mat.
 * @param {Placement} placement
 */
const fromBelow = (placement) => ({
  ...placement,
  x: (placement.x + MAT_SIZE / 2) / 2,
  y: MAT_SIZE + 1,
  turn: placement.turn - 60,
});

/**
 * Takes at most `seconds`, and ends on the artwork. With no history, lays its tiles bottom first.
 * @param {import("./picture.js").Picture} picture
 * @param {Artwork} artwork
 * @param {Change[] | null | undefined} history
 * @param {number} seconds
 * @returns {() => void} jumps to the end; call it before showing anything else on the picture
 */
export function replay(picture, artwork, history, seconds) {
  const changes = history?.length ? history : artwork.tiles;
  if (reducedMotion() || !changes.length) {
    picture.show(artwork);
    return () => {};
  }
  const stepMs = Math.min(SLOWEST_STEP_MS, (seconds * 1000) / changes.length);
  const start = performance.now();
  /** @type {Placement[]} */
  let tiles = [];
  let played = 0;
  let timer = 0;

  function stop() {
    if (!timer) return;
    clearInterval(timer);
    timer = 0;
    picture.show(artwork);
  }

  // The clock decides how far we are, so a slow screen skips steps and still ends on time.
  function step() {
    const due = Math.floor((performance.now() - start) / stepMs + 0.1) + 1;
    if (due > changes.length && played) return stop();
    tiles = changes.slice(played, due).reduce(changed, tiles);
    played = due;
    picture.show({ colours: artwork.colours, tiles }, { ms: stepMs * 0.9, origin: fromBelow });
  }

  picture.show({ colours: artwork.colours, tiles });
  timer = setInterval(step, Math.max(FASTEST_STEP_MS, stepMs));
  step();
  return stop;
}
