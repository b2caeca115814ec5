// The game at a table: which screen a view calls for.

import { loadEditor } from "../../tangram/web/editor/editor.js";
import { throwConfetti } from "../../tangram/web/show/effects.js";
import { loadStage } from "../../tangram/web/stage/load.js";
import { mayReview } from "../../tangram/web/stage/moderation.js";
import { roundCard } from "../../tangram/web/stage/rounds.js";
import { mountStage } from "../../tangram/web/stage/screens.js";
import { loadStyle } from "../../web/shell/assets.js";
import { play } from "../../web/shell/sound.js";
import { t } from "../../web/shell/text.js";
import { loadWords } from "../../words/web/word.js";
import { boardScreen } from "./host/board.js";
import { reviewScreen } from "./host/review.js";
import { LATE } from "./late.js";
import { loadLessonField } from "./lessons/field.js";
import { bestScreen } from "./results/best.js";
import { finaleScreen } from "./results/finale.js";
import { solutionsScreen } from "./results/solutions.js";
import { mountOutline, mountWord } from "./steps/build.js";
import { voteScreen } from "./steps/vote.js";
import { watchScreen } from "./steps/watch.js";
import { ownSolve, roundLine } from "./task.js";

/** @import { Scene, Table, View } from "./types.js" */

export { describeLength } from "../../tangram/web/stage/timers.js";
export { menu } from "./host/menu.js";
export { describeMissed } from "./late.js";
export { optionFields } from "./options.js";

const STYLES = [
  "task",
  "steps/build",
  "steps/watch",
  "steps/vote",
  "host/board",
  "results/results",
  "results/best",
];

export const load = () =>
  Promise.all([
    loadStage(),
    loadEditor(),
    loadWords(),
    loadLessonField(),
    ...STYLES.map((name) => loadStyle(`challenge/web/${name}.css`)),
  ]);

/** @type {Record<string, Scene["mood"]>} */
const MOODS = {
  build: "teal",
  review: "teal",
  vote: "berry",
  solutions: "blue",
  best: "violet",
  over: "violet",
};

/**
 * The shared screen shows nobody's secrets, even if it holds the host's seat.
 * @param {Table} table
 * @returns {Pick<Scene, "name" | "screen" | "bare" | "sound" | "calm">}
 */
function screenFor(table) {
  const { step, part, outline, finished, roster, pairs } = table.view.state;
  if (step === "solutions") return { name: step, screen: solutionsScreen, calm: true };
  if (step === "best") return { name: step, screen: bestScreen, calm: true };
  if (step === "over") return { name: step, screen: finaleScreen };
  const watch = { name: "arena", screen: watchScreen };
  if (table.screen) return { ...watch, sound: "start" };
  if (step === "review") return mayReview(table) ? { name: step, screen: reviewScreen } : watch;
  if (step === "vote") {
    const votes = pairs.some(({ choice }) => choice === null);
    return votes ? { name: step, screen: voteScreen, sound: "start" } : watch;
  }
  if (roster?.sees_mats) return { name: "board", screen: boardScreen };
  if (part !== "builder" || (outline && finished)) return watch;
  return { name: "editor", bare: outline ? mountOutline : mountWord, sound: "start" };
}

/** @param {View["state"]} state */
function titleCard({ step, round, rounds, winners }) {
  if (step === "vote") return t("challenge.vote.card");
  if (step === "over") return winners.length > 0 ? t("tangram/stage.title_card.over") : null;
  return step === "build" ? roundCard({ round, rounds }) : null;
}

/**
 * @param {Table} table
 * @returns {Scene}
 */
function sceneFor(table) {
  const { state, you } = table.view;
  const shown = screenFor(table);
  const isHidden = !table.screen && state.step !== "over" && state.hidden.includes(you ?? -1);
  return {
    ...shown,
    mood: MOODS[state.step],
    titleCard: titleCard(state),
    opening: state.round === 1 && state.step === "build",
    progress: state.step === "over" ? "Challenge" : roundLine(state),
    notice: isHidden ? t("tangram/stage.yours_hidden") : "",
    lastCall: t("challenge.vote.last_call"),
  };
}

/** @type {import("../../web/shell/types.js").Screens<View>["mount"]} */
export function mount(root, table, signal) {
  const update = mountStage(root, table, signal, () => sceneFor(table), LATE);
  let wasSolved = Boolean(ownSolve(table.view));
  return (view) => {
    update();
    // Outside any screen, since the last to solve goes straight to the solutions.
    const isSolved = Boolean(ownSolve(view));
    if (isSolved && !wasSolved && !table.screen) {
      play("win");
      throwConfetti(root, 36);
    }
    wasSolved = isSolved;
  };
}
