// What surrounds the screens: the backdrop in each step's mood, and the TV's title cards.

import { createBackdrop } from "../../../tangram/web/show/backdrop.js";
import { showTitleCard } from "../../../tangram/web/show/effects.js";
import { closeTransientDialogs } from "../../../web/shell/dialog.js";
import { t } from "../../../web/shell/text.js";

/** @import { Table, View } from "../types.js" */

/** @type {Record<string, import("../../../tangram/web/show/backdrop.js").Mood>} */
const MOODS = {
  choose: "blue",
  build: "teal",
  review: "teal",
  guess: "berry",
  reveal: "violet",
  favourite: "rust",
  over: "violet",
};

/**
 * A reveal has none, as it would cover the first picture's replay. Nor has a round's later turn.
 * @param {View["state"]} state
 */
function titleOf({ step, round, rounds, built, winners }) {
  if (step === "reveal" || step === "review" || built.length > 0) return null;
  if (step === "over" && winners.length === 0) return null;
  const last = step === "choose" && round === rounds && round > 1;
  return t(`show-and-tile.title_card.${last ? "last_round" : step}`, { round });
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function mountScenery(root, table, signal) {
  const backdrop = createBackdrop(table.screen, signal);
  root.classList.toggle("felt", table.screen);
  root.prepend(backdrop.node);
  let shown = "";
  /**
   * @param {View} view
   * @param {boolean} editing the editor keeps the plain theme, which shows the tiles' true colours
   */
  return ({ state }, editing) => {
    backdrop.setMood(editing ? null : MOODS[state.step]);
    const now = `${state.round} ${state.step}`;
    if (now === shown) return;
    if (shown) closeTransientDialogs();
    const opening = state.round === 1 && state.step === "choose";
    const title = table.screen && (shown || opening) && titleOf(state);
    if (title) showTitleCard(root, title);
    shown = now;
  };
}
