// What the figures do in the lobby. Nothing runs between two antics, which suits a slow TV.

import { figure } from "../avatar.js";
import { fill, h, reducedMotion } from "../dom.js";
import { every } from "../lifetime.js";
import { tone } from "../sound.js";

/** @import { Seat } from "../types.js" */

const TILE_GAP_MS = 65;
const FALL_MS = 380;
const ANTIC_GAP_MS = 900;
// When a class arrives at once, the rest just appear.
const MAX_TUMBLING = 8;
// Pentatonic, so that arrivals which overlap still sound well.
const SCALE = [0, 2, 4, 7, 9];
const ANTICS = [
  ["translateY(3%) scale(1.08, 0.92)", "translateY(-16%) scale(0.96, 1.05)", "scale(1.05, 0.95)"],
  ["rotate(-9deg)", "rotate(8deg)", "rotate(-5deg)"],
  ["translateY(-8%) rotate(-6deg)", "none", "translateY(-8%) rotate(6deg)"],
  ["scaleX(-1)", "scaleX(-1)", "scaleX(-1)"],
];

let tumbling = 0;

/**
 * @template T
 * @param {ArrayLike<T>} items
 */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @param {SVGElement} drawn */
function tumble(drawn) {
  if (reducedMotion() || tumbling >= MAX_TUMBLING) return;
  const parts = [...drawn.children];
  parts.forEach((part, index) => {
    const side = (index % 2 ? 1 : -1) * (0.4 + Math.random());
    const fall = [
      { opacity: 0, transform: `translate(${side * 70}px, -170px) rotate(${side * 160}deg)` },
      { opacity: 1, transform: "translate(0, 8px) rotate(0deg)", offset: 0.8 },
      { transform: "none" },
    ];
    const open = [{ opacity: 0, transform: "scale(0.3)", offset: 0 }];
    const frames = part.matches(".eyes") ? open : fall;
    const delay = index * TILE_GAP_MS + (part.matches(".eyes") ? FALL_MS / 2 : 0);
    part.animate(frames, { duration: FALL_MS, delay, easing: "ease-in", fill: "backwards" });
  });
  tumbling += 1;
  setTimeout(() => (tumbling -= 1), parts.length * TILE_GAP_MS + FALL_MS);
}

/** A figure that is built tile by tile when it first shows, and whenever it changes. */
export function createActor() {
  const node = h("span", { class: "actor" });
  let shown = "";
  /** @param {Seat} seat */
  function update(seat) {
    const wanted = JSON.stringify(seat.avatar);
    if (wanted === shown) return;
    shown = wanted;
    const drawn = figure(seat);
    fill(node, drawn);
    tumble(drawn);
  }
  return { node, update };
}

/**
 * Notes that land with the tiles, from another step of the scale for each seat.
 * @param {number} seat
 */
export function playArrival(seat) {
  for (let index = 0; index < 7; index++) {
    const step = (seat % SCALE.length) + index;
    const semitones = SCALE[step % SCALE.length] + 12 * Math.floor(step / SCALE.length);
    const at = (FALL_MS * 0.8 + index * TILE_GAP_MS * 1.4) / 1000;
    tone(262 * 2 ** (semitones / 12), index === 6 ? 0.4 : 0.09, { at, volume: 0.15 });
  }
}

/**
 * Now and then one figure hops or looks round, and another blinks.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function keepFidgeting(root, signal) {
  function fidget() {
    const actors = root.querySelectorAll(".person:not(.away) .actor, .own-figure .actor");
    // One person alone would never stand still.
    if (document.hidden || reducedMotion() || Math.random() > actors.length / 3) return;
    const transform = ["none", ...anyOf(ANTICS), "none"];
    anyOf(actors)?.animate({ transform }, { duration: 800, easing: "ease-in-out" });
    const eyes = anyOf(actors)?.querySelector(".eyes");
    eyes?.animate({ transform: ["none", "scaleY(0.1)", "none"] }, 220);
  }
  every(ANTIC_GAP_MS, fidget, signal);
}
