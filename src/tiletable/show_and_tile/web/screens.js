// The game at a table: which screen a view calls for. A screen lives as long as its step, and is
// updated in place.

import { loadEditor } from "../../tangram/web/editor/editor.js";
import { loadShow } from "../../tangram/web/show/backdrop.js";
import { loadStyle } from "../../web/shell/assets.js";
import { fill, h } from "../../web/shell/dom.js";
import { childController } from "../../web/shell/lifetime.js";
import { play } from "../../web/shell/sound.js";
import { load as loadGallery } from "./gallery/gallery.js";
import { mayReview } from "./host/moderation.js";
import { revealScreen } from "./reveal/reveal.js";
import { aloudScreen } from "./sharing/aloud.js";
import { cardboardBuilders, sharedCardboardScreen } from "./sharing/cardboard.js";
import { coverScreen } from "./sharing/cover.js";
import { shareDevice } from "./sharing/device.js";
import { inTurn } from "./sharing/turns.js";
import { sharedWatchScreen } from "./sharing/watch.js";
import { createFrame } from "./stage/frame.js";
import { createNotices } from "./stage/notices.js";
import { floatReactions } from "./stage/reactions.js";
import { mountScenery } from "./stage/scenery.js";
import { mountBuild } from "./steps/build.js";
import { cardboardScreen } from "./steps/cardboard.js";
import { chooseScreen, noteWord } from "./steps/choose.js";
import { favouriteScreen } from "./steps/favourite.js";
import { finaleScreen } from "./steps/finale.js";
import { guessScreen } from "./steps/guess.js";
import { reviewScreen } from "./steps/review.js";
import { watchScreen } from "./steps/watch.js";

/** @import { Table, View } from "./types.js" */

export { menu } from "./host/menu.js";
export { describeLength, optionFields } from "./options.js";
export { describeMissed } from "./stage/late.js";

// These build on the gallery's styles, so they come after them.
const STYLES = [
  "stage/reactions",
  "steps/choose",
  "steps/guess",
  "steps/finale",
  "reveal/reveal",
  "reveal/wide",
  "stage/tv",
];

export const load = () =>
  Promise.all([
    loadEditor(),
    loadGallery(),
    loadShow(),
    loadStyle("show_and_tile/web/sharing/sharing.css"),
    ...STYLES.map((name) => loadStyle(`show_and_tile/web/${name}.css`)),
  ]);

const SCREENS = {
  choose: chooseScreen,
  watch: watchScreen,
  cardboard: cardboardScreen,
  guess: guessScreen,
  review: reviewScreen,
  sharedWatch: sharedWatchScreen,
  aloud: aloudScreen,
  reveal: revealScreen,
  favourite: favouriteScreen,
  over: finaleScreen,
};

/** @typedef {keyof typeof SCREENS | "editor" | "sharedCardboard" | "cover"} ScreenName */

/**
 * @param {Table} table
 * @returns {ScreenName}
 */
function screenFor(table) {
  const { state, you } = table.view;
  const hasTurn = inTurn(state).includes(you ?? -1);
  const shared = you === null && table.localSeats.length > 0;
  const watch = shared ? "sharedWatch" : "watch";
  switch (state.step) {
    case "choose":
      if (hasTurn) return "choose";
      return state.built.length > 0 || state.part === "builder" ? watch : "choose";
    case "build":
      if (shared && cardboardBuilders(table).length > 0) return "sharedCardboard";
      if (!hasTurn) return watch;
      return state.cardboard.includes(you ?? -1) ? "cardboard" : "editor";
    case "guess":
      if (state.speakers.includes(you ?? -1)) return watch;
      return state.part === "builder" || state.part === "audience" ? "guess" : watch;
    case "review":
      return mayReview(table) && you !== null ? "review" : watch;
    case "reveal":
      return state.reveal?.listening ? "aloud" : "reveal";
    default:
      return /** @type {keyof typeof SCREENS} */ (state.step);
  }
}

/**
 * @param {HTMLElement} holder
 * @param {Table} table
 * @param {ScreenName} name
 * @param {import("./types.js").Screen} screen
 * @param {AbortSignal} signal
 * @returns {(view: View) => void}
 */
function openFramed(holder, table, name, screen, signal) {
  const frame = createFrame(table, name, signal);
  holder.append(frame.node);
  const update = screen(table, frame, signal);
  return (view) => {
    frame.update(view);
    update(view);
  };
}

/** @type {import("../../web/shell/types.js").Screens<View>["mount"]} */
export function mount(root, table, signal) {
  const reactions = floatReactions(table, signal);
  const notices = createNotices(table, signal);
  let holder = h("div");
  fill(root, h("div", { class: "stage-column" }, notices.node, holder), reactions.node);
  const updateScenery = mountScenery(root, table, signal);
  let screen = childController(signal);
  /** @type {(view: View) => void} */
  let updateScreen;
  let shown = "";
  let ready = table.view.state.done.length;

  const device = shareDevice(table, update, signal);

  /**
   * @param {ScreenName} name
   * @param {ReturnType<typeof device.current>} facing
   */
  function openScreen(name, { seen, awaited }) {
    if (name === "editor") return mountBuild(holder, seen, screen.signal);
    const open = (/** @type {import("./types.js").Screen} */ content) =>
      openFramed(holder, seen, name, content, screen.signal);
    if (name === "cover") return open(coverScreen(Number(awaited), device.uncover));
    return open(name === "sharedCardboard" ? sharedCardboardScreen(table) : SCREENS[name]);
  }

  function update() {
    const facing = device.current();
    const { view } = facing.seen;
    const { round, step, part, reveal, review, done, built } = view.state;
    const name = facing.awaited === undefined ? screenFor(facing.seen) : "cover";
    const who = [view.you, facing.awaited, part];
    const wanted = [
      name,
      who,
      round,
      step,
      built.length > 0 && view.at,
      reveal?.artist,
      review?.of,
    ].join();
    updateScenery(view, name === "editor");
    noteWord(view);
    reactions.update(view);
    notices.update(name === "cover");
    if (table.screen && done.length > ready) play("join");
    ready = done.length;
    if (wanted === shown) return updateScreen(view);

    if (shown && ["build", "guess"].includes(step) && name !== "sharedWatch") play("start");
    screen.abort();
    notices.expire();
    const next = h("div", { class: "stage-holder", "data-step": step, "data-round": round });
    holder.replaceWith(next);
    holder = next;
    shown = wanted;
    screen = childController(signal);
    updateScreen = openScreen(name, facing);
    updateScreen(view);
    // Focus that went with the old screen restarts at the new heading, which is then read out.
    if (document.activeElement === document.body && name !== "editor") {
      holder.querySelector("h1")?.focus({ preventScroll: true });
    }
  }

  return update;
}
