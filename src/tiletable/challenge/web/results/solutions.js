// The result of an outline: its different solutions side by side.

import { replay } from "../../../tangram/web/replay.js";
import { createCast } from "../../../tangram/web/show/cast.js";
import { createWall } from "../../../tangram/web/stage/wall.js";
import { h, renderList } from "../../../web/shell/dom.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { clockTime, ownSolve, titleOf } from "../task.js";
import { createResultLayout } from "./layout.js";
import { createSolutionCard } from "./solution.js";

/** @import { RoundResult, Solution, Task } from "../server" */
/** @import { Screen, Table, View } from "../types.js" */

// More would be too small to compare from across a room.
const MOST_ON_THE_TV = 10;
const MOST_NAMED = 3;
const MOST_IN_ONE_ROW = 3;
const LAYING_SECONDS = 2;

/**
 * @param {View} view
 * @param {RoundResult} result
 */
function summary({ state: { builders } }, { solved, solutions }) {
  if (!solved.length) return t("challenge.unsolved");
  if (builders.length === 1 && solved.length === 1) {
    return t("challenge.solved.alone", { time: clockTime(solved[0].seconds) });
  }
  const ways = t("challenge.ways", { count: solutions.length });
  const everyone = Math.max(builders.length, solved.length);
  return `${t("challenge.tally", { solved: solved.length, builders: everyone })} · ${ways}`;
}

/** @param {Table} table */
function hasRoomForSolvers({ screen, view: { state } }) {
  return screen && state.result?.solutions.length === 1 && state.solved.length > MOST_NAMED;
}

/**
 * Everyone who has solved it, beside the only solution.
 * @param {AbortSignal} signal
 */
function createSolvers(signal) {
  const cast = createCast("class");
  const node = h("div", { class: "class-room" }, cast.node);
  const refit = shrinkToFit(node, cast.node, signal);
  /** @param {View} view */
  function update({ seats, state }) {
    // By seat, so that nobody is seen to come last.
    const solvers = state.solved.map(({ seat }) => seat).sort((a, b) => a - b);
    cast.update(
      seats,
      solvers.map((seat) => ({ seat, pose: "glad" })),
    );
    refit();
  }
  return { node, update };
}

/** @type {Screen} */
export function solutionsScreen(table, frame, signal) {
  const outline = /** @type {Task} */ (table.view.state.outline);
  const solvers = hasRoomForSolvers(table) ? createSolvers(signal) : null;
  const wall = createWall({ captionEm: solvers ? 0 : 3.6, mustFit: table.screen, signal });
  const pictures = h(
    "div",
    { class: solvers ? "found one-way" : "found" },
    wall.node,
    solvers?.node,
  );
  const layout = createResultLayout(table, frame, pictures, signal);
  if (table.screen) play(table.view.state.solved.length ? "right" : "timeUp");

  /** @param {Solution} first */
  function createCard(first) {
    const card = createSolutionCard(outline, { brief: table.screen });
    card.update(first, table.view.seats);
    card.node.classList.toggle("own", !table.screen && first.seats.includes(table.view.you ?? -1));
    if (table.screen || !first.seats.length) {
      onAbort(signal, replay(card.picture, first.artwork, null, LAYING_SECONDS));
    }
    return card;
  }
  const showCards = renderList(
    wall.list,
    ({ seats, hidden }) => `${seats[0]} ${hidden}`,
    createCard,
  );

  return (view) => {
    const result = /** @type {RoundResult} */ (view.state.result);
    const { solutions, answer } = result;
    const shown = answer ? [{ artwork: answer, seats: [], hidden: false }] : solutions;
    const title = ownSolve(view) && !table.screen ? t("challenge.solved") : titleOf(view.state);
    frame.say(title, summary(view, result));
    showCards(table.screen ? shown.slice(0, MOST_ON_THE_TV) : shown, view.seats);
    wall.node.classList.toggle("many", shown.length > MOST_IN_ONE_ROW);
    wall.refit();
    solvers?.update(view);
    layout.update(view);
  };
}
