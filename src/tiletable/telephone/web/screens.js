// The game at a table: which screen a view calls for.

import { loadEditor } from "../../tangram/web/editor/editor.js";
import { loadStage } from "../../tangram/web/stage/load.js";
import { mayReview } from "../../tangram/web/stage/moderation.js";
import { names } from "../../tangram/web/stage/people.js";
import { mountStage } from "../../tangram/web/stage/screens.js";
import { loadStyle } from "../../web/shell/assets.js";
import { t } from "../../web/shell/text.js";
import { loadWords } from "../../words/web/word.js";
import { loadSaving } from "./gallery/save.js";
import { LATE } from "./late.js";
import { revealScreen } from "./reveal/reveal.js";
import { buildScreen } from "./steps/build.js";
import { favouriteScreen } from "./steps/favourite.js";
import { finaleScreen } from "./steps/finale.js";
import { reviewScreen } from "./steps/review.js";
import { loadExample } from "./steps/route.js";
import { activityOf, waitingScreen } from "./steps/waiting.js";
import { writeScreen } from "./steps/write.js";

/** @import { Reveal, Table, View } from "./types.js" */
/** @typedef {import("../../tangram/web/stage/types.js").Scene<View>} Scene */

export { describeLength } from "../../tangram/web/stage/timers.js";
export { describeMissed } from "./late.js";
export { menu } from "./menu.js";
export { optionFields } from "./options.js";

const STYLES = [
  "chain/link",
  "chain/cards",
  "steps/write",
  "steps/waiting",
  "steps/finale",
  "reveal/reveal",
  "reveal/wide",
];
const MOODS = /** @type {const} */ ({ begin: "blue", build: "teal", describe: "berry" });
/** A change of colour tells one chain from the next. */
const CHAIN_MOODS = /** @type {const} */ (["violet", "berry", "blue", "teal"]);

export const load = () =>
  Promise.all([
    loadStage(),
    loadEditor(),
    loadWords(),
    loadSaving(),
    loadExample(),
    ...STYLES.map((name) => loadStyle(`telephone/web/${name}.css`)),
  ]);

/**
 * While links are written, built or reviewed.
 * @param {Table} table
 * @returns {Scene}
 */
function makingScene(table) {
  const { state, you } = table.view;
  const { step, turn, turns } = state;
  const progress = t("telephone.link_number", { turn, turns });
  if (step === "review") {
    const reviews = mayReview(table) && you !== null;
    const screen = reviews ? reviewScreen : waitingScreen;
    return { name: reviews ? "review" : "waiting", screen, mood: "teal", progress };
  }
  const activity = activityOf(state);
  const titleCard = t(`telephone.title_card.${turn === turns ? "last" : activity}`);
  const scene = { mood: MOODS[activity], progress, titleCard, opening: turn === 1 };
  const hasTask = state.part === "builder";
  if (hasTask && step === "build") {
    return { ...scene, name: "editor", bare: buildScreen, key: state.prompt, sound: "start" };
  }
  if (hasTask && !state.finished) {
    return { ...scene, name: "write", screen: writeScreen, key: state.prompt, sound: "start" };
  }
  return { ...scene, name: "waiting", screen: waitingScreen, sound: table.screen ? "start" : null };
}

/**
 * One screen lasts for a whole chain.
 * @param {View} view
 * @param {Reveal} reveal
 * @returns {Scene}
 */
function revealScene({ seats, you }, { chain, count, starter, links, phase }) {
  const title = t("telephone.chain_of", { name: names(seats, [starter]) });
  const isOwnHidden = links.some(({ seat, hidden }) => hidden && seat === you);
  return {
    name: "chain",
    screen: revealScreen,
    mood: CHAIN_MOODS[chain % CHAIN_MOODS.length],
    moment: `reveal ${chain}`,
    titleCard: links.length === 1 && phase === "link" ? title : null,
    progress: `${title} · ${t("telephone.chain_number", { number: chain + 1, count })}`,
    notice: isOwnHidden ? t("telephone.yours_hidden") : "",
    calm: true,
  };
}

/**
 * @param {Table} table
 * @returns {Scene}
 */
function sceneFor(table) {
  const { step, reveal, favourites } = table.view.state;
  if (reveal) return revealScene(table.view, reveal);
  if (step === "favourite") {
    const titleCard = t("telephone.title_card.favourite");
    return { name: step, screen: favouriteScreen, mood: "rust", titleCard };
  }
  if (step !== "over") return makingScene(table);
  const titleCard = favourites.length ? t("telephone.title_card.over") : null;
  return { name: step, screen: finaleScreen, mood: "violet", titleCard };
}

/** @type {import("../../web/shell/types.js").Screens<View>["mount"]} */
export const mount = (root, table, signal) =>
  mountStage(root, table, signal, () => sceneFor(table), LATE);
