// The result of an outline: its different solutions side by side.

import { replay } from "../../../tangram/web/replay.js";
import { createWall } from "../../../tangram/web/stage/wall.js";
import { renderList } from "../../../web/shell/dom.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { ownSolve, titleOf } from "../task.js";
import { createResultLayout } from "./layout.js";
import { createSolutionCard } from "./solution.js";

/** @import { RoundResult, Solution, Task } from "../server" */
/** @import { Screen, View } from "../types.js" */

// More would be too small to compare from across a room.
const MOST_ON_THE_TV = 10;
const LAYING_SECONDS = 2;

/**
 * @param {View} view
 * @param {RoundResult} result
 */
function summary({ state: { builders } }, { solved, solutions }) {
  if (!solved.length) return t("challenge.unsolved");
  const ways = t("challenge.ways", { count: solutions.length });
  const everyone = Math.max(builders.length, solved.length);
  return `${t("challenge.tally", { solved: solved.length, builders: everyone })} · ${ways}`;
}

/** @type {Screen} */
export function solutionsScreen(table, frame, signal) {
  const outline = /** @type {Task} */ (table.view.state.outline);
  const wall = createWall({ captionEm: 3.6, mustFit: table.screen, signal });
  const layout = createResultLayout(table, frame, wall.node, signal);
  if (table.screen) play(table.view.state.solved.length ? "right" : "timeUp");

  /** @param {Solution} first */
  function createCard(first) {
    const card = createSolutionCard(outline);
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
    wall.refit();
    layout.update(view);
  };
}
