// A revealed picture with its word and artist.

import { createMat } from "../../../tangram/web/stage/mat.js";
import { createPerson } from "../../../tangram/web/stage/people.js";
import { h, renderList } from "../../../web/shell/dom.js";
import { starredWord } from "../../../words/web/word.js";
import { hideButtonFor } from "../host/hiding.js";
import { coverFor } from "../stage/pictures.js";

/** @import { GameRecord, PictureId, SeatInfo as Seat } from "../server" */
/** @import { Exhibit } from "../types.js" */

/**
 * @param {PictureId} a
 * @param {PictureId | null} b
 */
export const isSame = (a, b) => a.round === b?.round && a.artist === b.artist;

/**
 * @param {GameRecord} record
 */
export const exhibitsOf = ({ rounds }) =>
  /** @type {Exhibit[]} */ (rounds.flatMap(({ pictures }) => pictures));

/**
 * Who typed or said the word.
 * @param {Pick<Exhibit, "guesses" | "spoken">} picture
 */
export const rightGuessers = ({ guesses = [], spoken = [] }) =>
  [...guesses, ...spoken].filter(({ right }) => right).map(({ seat }) => seat);

/**
 * @typedef {object} Uses
 * @property {((picture: PictureId) => void) | null} [onPick] makes a picture a button
 * @property {import("../../../tangram/web/stage/moderation.js").Moderator | null} [moderator]
 */

/**
 * An item for a list.
 * @param {Exhibit} exhibit
 * @param {Uses} uses
 */
export function createExhibit(exhibit, { onPick, moderator = null }) {
  const { round, artist } = exhibit;
  const mat = createMat();
  const maker = createPerson(artist);
  const hide = hideButtonFor(moderator, { round, artist });
  const onclick = onPick && (() => onPick({ round, artist }));
  const props = { class: "exhibit", onclick, "data-round": round, "data-artist": artist };
  const face = h(onclick ? "button" : "div", props, mat.node, starredWord(exhibit), maker.node);
  /** @type {boolean | null} */
  let drawnHidden = null;
  return {
    node: h("li", null, face, moderator && hide.node),
    /**
     * @param {Exhibit} now
     * @param {Seat[]} seats
     */
    update(now, seats) {
      if (now.hidden !== drawnHidden) mat.exhibit(now, coverFor(now));
      drawnHidden = now.hidden;
      maker.update(seats);
      hide.update(seats, now.hidden);
    },
  };
}

/**
 * A function that brings a list of pictures up to date.
 * @param {Element} list
 * @param {Uses} uses
 */
export function listExhibits(list, uses) {
  const keyOf = (/** @type {Exhibit} */ { round, artist }) => `${round} ${artist}`;
  return renderList(list, keyOf, (exhibit) => createExhibit(exhibit, uses));
}
