// What surrounds each step's screen: its mood, its title card, and the lines above the heading.

import { roundCard } from "../../../tangram/web/stage/rounds.js";
import { t } from "../../../web/shell/text.js";

/** @import { View } from "../types.js" */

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
  if (step === "choose") return roundCard({ round, rounds });
  return step === "over"
    ? t("tangram/stage.title_card.over")
    : t(`show-and-tile.title_card.${step}`);
}

/** @param {View["state"]} state */
function progressOf({ round, rounds, step, reveal }) {
  const ended = step === "favourite" || step === "over";
  const parts = [
    ended ? "Show & Tile" : t("tangram/stage.round", { round, rounds }),
    reveal && t("show-and-tile.picture_number", { number: reveal.index + 1, of: reveal.count }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {View} view */
export function hiddenNotice({ state: { step, hidden, gallery }, you }) {
  if (step === "favourite" || step === "over") {
    const count = gallery.filter((picture) => picture.hidden && picture.artist === you).length;
    return count ? t("show-and-tile.yours_hidden_in_gallery", { count }) : "";
  }
  return hidden.includes(you ?? -1) ? t("tangram/stage.yours_hidden") : "";
}

/** @param {View} view */
export function sceneryFor({ state }) {
  const { round, step } = state;
  return {
    mood: MOODS[step],
    moment: `${round} ${step}`,
    titleCard: titleOf(state),
    opening: round === 1 && step === "choose",
    progress: progressOf(state),
    lastCall: step === "guess" || step === "favourite" ? t(`show-and-tile.last_call.${step}`) : "",
  };
}
