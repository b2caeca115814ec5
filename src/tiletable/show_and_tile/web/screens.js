// The game at a table: which screen a view calls for.

import { loadEditor } from "../../tangram/web/editor/editor.js";
import { mayReview } from "../../tangram/web/stage/moderation.js";
import { mountStage } from "../../tangram/web/stage/screens.js";
import { loadStyle } from "../../web/shell/assets.js";
import { load as loadGallery } from "./gallery/gallery.js";
import { revealScreen } from "./reveal/reveal.js";
import { aloudScreen } from "./sharing/aloud.js";
import { cardboardBuilders, sharedCardboardScreen } from "./sharing/cardboard.js";
import { coverScreen } from "./sharing/cover.js";
import { shareDevice } from "./sharing/device.js";
import { inTurn } from "./sharing/turns.js";
import { sharedWatchScreen } from "./sharing/watch.js";
import { LATE } from "./stage/late.js";
import { hiddenNotice, sceneryFor } from "./stage/scenery.js";
import { buildScreen } from "./steps/build.js";
import { cardboardScreen } from "./steps/cardboard.js";
import { chooseScreen, noteWord } from "./steps/choose.js";
import { favouriteScreen } from "./steps/favourite.js";
import { finaleScreen } from "./steps/finale.js";
import { guessScreen } from "./steps/guess.js";
import { reviewScreen } from "./steps/review.js";
import { watchScreen } from "./steps/watch.js";

/** @import { Table, View } from "./types.js" */

export { describeLength } from "../../tangram/web/stage/timers.js";
export { menu } from "./host/menu.js";
export { optionFields } from "./options.js";
export { describeMissed } from "./stage/late.js";

// These build on the gallery's styles, so they come after them.
const STYLES = [
  "steps/interlude",
  "steps/choose",
  "steps/finale",
  "steps/guess",
  "reveal/reveal",
  "reveal/wide",
];

export const load = () =>
  Promise.all([
    loadEditor(),
    loadGallery(),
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

/** @type {import("../../web/shell/types.js").Screens<View>["mount"]} */
export function mount(root, table, signal) {
  const device = shareDevice(table, () => update(), signal);

  /**
   * @param {ScreenName} name
   * @param {number} [awaited]
   */
  function contentOf(name, awaited) {
    if (name === "editor") return { bare: buildScreen };
    if (name === "cover") return { screen: coverScreen(Number(awaited), device.uncover) };
    return { screen: name === "sharedCardboard" ? sharedCardboardScreen(table) : SCREENS[name] };
  }

  /** @returns {import("../../tangram/web/stage/types.js").Scene<View>} */
  function scene() {
    const { seen, awaited } = device.current();
    const { view } = seen;
    const { step, reveal, review, built } = view.state;
    const name = awaited === undefined ? screenFor(seen) : "cover";
    noteWord(view);
    return {
      name,
      ...contentOf(name, awaited),
      ...sceneryFor(view),
      key: [awaited, built.length > 0 && view.at, reveal?.artist, review?.of],
      table: seen,
      notice: hiddenNotice(table.view),
      passing: name === "cover",
      calm: name === "reveal",
      sound: ["build", "guess"].includes(step) && name !== "sharedWatch" ? "start" : null,
    };
  }

  const update = mountStage(root, table, signal, scene, LATE);
  return update;
}
