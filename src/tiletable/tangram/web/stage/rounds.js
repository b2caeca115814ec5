// What a game in rounds says of them.

import { t } from "../../../web/shell/text.js";

/** @typedef {{round: number, rounds: number}} Rounds */

/**
 * The title card with which a round begins.
 * @param {Rounds} state
 */
export const roundCard = ({ round, rounds }) =>
  t(`tangram/stage.title_card.${round === rounds && round > 1 ? "last_round" : "round"}`, {
    round,
  });

/**
 * Tells someone who has joined during a round when they will play.
 * @param {{state: Rounds}} view
 */
export const whenYouPlay = ({ state: { round, rounds } }) =>
  round < rounds ? t("tangram/stage.next_round") : t("tangram/stage.next_game");
