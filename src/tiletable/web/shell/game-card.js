// What introduces a game: its poster and a few texts.

import { loadStyle } from "./assets.js";
import { h } from "./dom.js";
import { GAMES } from "./games.js";
import { loadText, optionalText } from "./text.js";

/** @type {Record<string, import("./types.js").Poster | undefined>} */
const posters = {};

/** @param {string} game */
const sectionOf = (game) => (GAMES[game].home ? `${game}/home` : game);

/** @param {string} game */
export const loadCardText = (game) => loadText(sectionOf(game));

/**
 * "" if the game has no such text.
 * @param {string} game
 * @param {string} key
 */
export const cardText = (game, key) => optionalText(`${sectionOf(game)}.${key}`);

/** @param {string} game */
export async function loadCard(game) {
  [posters[game]] = await Promise.all([
    GAMES[game].home?.poster?.().then((module) => module.loadPoster()),
    loadCardText(game),
    loadStyle("web/shell/poster.css"),
  ]);
}

/**
 * With the class `thumbnail` it is small and upright.
 * @param {string} game
 * @param {AbortSignal} [signal] stops its animation
 */
export function posterOf(game, signal) {
  const kind = posters[game] ? `of-${game}` : "plain";
  return h("span", { class: `poster ${kind}`, "aria-hidden": true }, posters[game]?.(signal));
}
