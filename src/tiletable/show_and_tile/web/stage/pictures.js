// This game's pictures, which may have been built with real tiles, alone and on a wall.

import { coverOf } from "../../../tangram/web/stage/mat.js";
import { createMatWall } from "../../../tangram/web/stage/mat-wall.js";
import { mayReview } from "../../../tangram/web/stage/moderation.js";
import { t } from "../../../web/shell/text.js";
import { isAway } from "./waiting.js";

/** @import { Cover } from "../../../tangram/web/stage/mat.js" */
/** @import { Artwork, StateView } from "../server" */
/** @import { Table } from "../types.js" */
/** @typedef {{artwork: Artwork, hidden: boolean, cardboard: boolean}} Picture */

/**
 * This round's picture of a seat.
 * @param {StateView} state
 * @param {number} artist
 */
export const pictureOf = (state, artist) => ({
  artwork: state.mats[artist],
  hidden: state.hidden.includes(artist),
  cardboard: state.cardboard.includes(artist),
});

/**
 * @param {Picture} picture a finished one
 * @returns {Cover}
 */
export const coverFor = (picture) =>
  picture.cardboard && !picture.hidden
    ? { symbol: "shapes", text: t("show-and-tile.cover.cardboard") }
    : coverOf(picture);

/**
 * This round's mats.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export const createRoundWall = (table, signal) =>
  createMatWall(table, signal, (view, artist) => {
    const { state, you } = view;
    const picture = pictureOf(state, artist);
    const { artwork, hidden, cardboard } = picture;
    // Turns on a shared device go back to choosing.
    const building = state.step === "build" || state.step === "choose";
    const unseen = building
      ? !state.live && artist !== you
      : state.review?.of === "pictures" && !mayReview(table);
    const finished = !building && (!unseen || hidden);
    const secret = unseen && !artwork.tiles.length ? "secret" : null;
    return {
      artwork,
      cover: finished || hidden || cardboard ? coverFor(picture) : secret,
      finished,
      ticked: state.step !== "review" && state.done.includes(artist),
      away: isAway(view, artist),
      hide: { artist, round: state.round },
      hidden,
    };
  });
