// A match of several games in words.

import { listed, t } from "../../web/shell/text.js";

/** @import { View } from "./server" */

/** "0", "½", "1½". */
export const asPoints = (/** @type {number} */ points) =>
  points % 1 ? `${Math.floor(points) || ""}½` : String(points);

/** @param {View} view */
export const keepsScore = ({ state, options }) => options.games > 1 || state.match.game > 1;

/**
 * Which game this is, or the match's result. Empty without a match.
 * @param {View} view
 */
export function matchLine({ state: { match }, options: { games }, seats }) {
  if (games === 1) return "";
  if (match.winners.length === 0) return t("shiho.match.game", { game: match.game, games });
  const all = Object.values(match.points).sort((a, b) => b - a);
  const score = all.map(asPoints).join("–");
  if (match.winners.length === all.length) return t("shiho.match.drawn", { score });
  const names = listed(match.winners.map((seat) => seats[seat].name));
  return t("shiho.match.won", { count: match.winners.length, names, score });
}
