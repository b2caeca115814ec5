// What surrounds the screens: the backdrop in each step's mood, and the TV's title cards.

import { closeTransientDialogs } from "../../../web/shell/dialog.js";
import { createBackdrop } from "../show/backdrop.js";
import { showTitleCard } from "../show/effects.js";

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Table} table
 * @param {AbortSignal} signal
 */
export function mountScenery(root, table, signal) {
  const backdrop = createBackdrop(table.screen, signal);
  root.classList.toggle("felt", table.screen);
  root.prepend(backdrop.node);
  let shown = "";
  /**
   * @param {string} moment
   * @param {Pick<import("./types.js").Scene<never>, "mood" | "titleCard" | "opening" | "bare">} scene
   */
  return (moment, { mood, titleCard, opening, bare }) => {
    backdrop.setMood(bare ? null : mood);
    if (moment === shown) return;
    if (shown) closeTransientDialogs();
    if (table.screen && (shown || opening) && titleCard) showTitleCard(root, titleCard);
    shown = moment;
  };
}
