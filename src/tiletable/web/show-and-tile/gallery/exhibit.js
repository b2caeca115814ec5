// A revealed picture with its word and artist.

import { h } from "../../shell/dom.js";
import { createMat } from "../stage/mat.js";
import { person } from "../stage/people.js";
import { starredWord } from "../stage/word.js";

/** @typedef {import("../types.js").PictureName} PictureName */
/** @typedef {import("../types.js").Exhibit} Exhibit */

/**
 * @param {PictureName} a
 * @param {PictureName | null} b
 */
export const isSame = (a, b) => a.round === b?.round && a.artist === b.artist;

/**
 * @param {import("../types.js").GameRecord} record
 * @returns {Exhibit[]}
 */
export const exhibitsOf = ({ rounds }) =>
  rounds.flatMap(({ round, pictures }) => pictures.map((picture) => ({ ...picture, round })));

/**
 * @param {import("../types.js").Seat[]} seats
 * @param {Exhibit} exhibit
 * @param {(() => void) | null} onclick makes it a button
 */
export function createExhibit(seats, exhibit, onclick) {
  const mat = createMat();
  mat.exhibit(exhibit);
  const props = { class: "exhibit", onclick, "data-round": exhibit.round };
  const content = [mat.node, starredWord(exhibit), person(seats, exhibit.artist)];
  return h(onclick ? "button" : "div", { ...props, "data-artist": exhibit.artist }, content);
}
