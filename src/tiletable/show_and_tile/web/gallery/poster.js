// A poster of a whole game, as an SVG element.

import { FELT, MUTED, onFelt, PANEL } from "../../../tangram/web/felt.js";
import { pictureSvg } from "../../../tangram/web/picture.js";
import { closeUp, coverOf } from "../../../tangram/web/stage/mat.js";
import { isolated, names } from "../../../tangram/web/stage/people.js";
import { headline } from "../../../tangram/web/stage/scoreboard.js";
import { tileSet } from "../../../tangram/web/tiles.js";
import { svg } from "../../../web/shell/dom.js";
import { FONT_FAMILY } from "../../../web/shell/typeface.js";
import { withStar } from "../../../words/web/word.js";
import { grouped } from "../reveal/guess-cards.js";
import { exhibitsOf, isSame, rightGuessers } from "./exhibit.js";

/** @import { GameRecord } from "../server" */
/** @import { Exhibit } from "../types.js" */

const SIDE = 400;
const GAP = 48;
const CARD = 170;
const CAPTION = 160;
const SCORE_ROW = 56;
const HEAD = 250;
const SHARPNESS = 2;
const MAX_SHRINKING = 1.5;
const RIGHT = "#8fe3b4";

const ruler = document.createElement("canvas").getContext("2d");

/**
 * A centred line. One that is too wide is set smaller and, if that is not enough, cut short.
 * @param {string} text
 * @param {{x: number, y: number, size: number, width: number, fill: string}} place
 */
function line(text, { x, y, size, width, fill }) {
  // eslint-disable-next-line tscompat/tscompat -- Every Safari can set it.
  if (ruler) ruler.font = `700 ${size}px ${FONT_FAMILY}`;
  const excess = (/** @type {string} */ words) => (ruler?.measureText(words).width ?? 0) / width;
  const letters = [...text];
  let shown = text;
  while (letters.length && excess(shown) > MAX_SHRINKING) {
    letters.pop();
    shown = `${letters.join("")}…`;
  }
  return svg("text", { x, y, fill, "font-size": size / Math.max(1, excess(shown)) }, shown);
}

/** @param {Exhibit} exhibit */
const wordOf = ({ word, star }) => withStar({ word: isolated(word), star });

/** @param {Exhibit} exhibit */
function captionedPicture(exhibit) {
  const picture = pictureSvg(exhibit.artwork, SIDE);
  picture.setAttribute("viewBox", closeUp(exhibit.artwork));
  return [
    svg("g", { "clip-path": "url(#mat)" }, picture),
    line(wordOf(exhibit), { x: SIDE / 2, y: SIDE + 48, size: 40, width: SIDE, fill: tileSet.mat }),
  ];
}

/**
 * A picture of real tiles is gone, so its word stands in for it.
 * @param {Exhibit} exhibit
 * @param {number} height
 */
const wordCard = (exhibit, height) => [
  svg("rect", { width: SIDE, height: height + 44, rx: 24, fill: tileSet.colours.yellow }),
  line(wordOf(exhibit), {
    x: SIDE / 2,
    y: height / 2 + 42,
    size: 60,
    width: SIDE - GAP,
    fill: FELT,
  }),
];

/**
 * @param {GameRecord} record
 * @param {Exhibit} exhibit
 * @param {number} height of the picture
 */
function panel({ seats, favourites }, exhibit, height) {
  const hearts = favourites.find((favourite) => isSame(favourite, exhibit))?.seats.length;
  const wrong = grouped(exhibit.guesses ?? []).filter(({ text, right }) => text && !right);
  const misread = wrong.reverse().map(({ text }) => `${isolated(text ?? "")}?`);
  const artist = `${names(seats, [exhibit.artist])}${hearts ? ` · ♥ ${hearts}` : ""}`;
  const place = { x: SIDE / 2, width: SIDE, fill: MUTED };
  const right = rightGuessers(exhibit);
  const remarks = [
    right.length > 0 && { text: `✓ ${names(seats, right)}`, fill: RIGHT },
    misread.length > 0 && { text: misread.join("  "), fill: MUTED },
  ].filter((remark) => remark !== false);
  return [
    exhibit.cardboard ? wordCard(exhibit, height) : captionedPicture(exhibit),
    line(artist, { ...place, y: height + 84, size: 26, fill: tileSet.colours.yellow }),
    remarks.map(({ text, fill }, row) =>
      line(text, { ...place, y: height + 118 + 30 * row, size: 22, fill }),
    ),
  ];
}

/**
 * Where an item of a grid begins. The last row is centred.
 * @param {number} index
 * @param {number} count
 * @param {number} columns
 */
function cell(index, count, columns) {
  const row = Math.floor(index / columns);
  const missing = Math.max(0, (row + 1) * columns - count);
  return { row, x: GAP + ((index % columns) + missing / 2) * (SIDE + GAP) };
}

/**
 * @param {GameRecord} record
 * @param {number} columns
 */
const scoreLines = ({ seats, standings }, columns) =>
  standings.map(({ seat, score, place }, index) => {
    const { row, x } = cell(index, standings.length, columns);
    const y = HEAD + row * SCORE_ROW;
    const text = { y: y + 34, size: 28, fill: tileSet.mat };
    return [
      svg("rect", { x, y, width: SIDE, height: SCORE_ROW - 8, rx: 24, fill: PANEL }),
      line(String(place), { ...text, x: x + 30, width: 40, fill: MUTED }),
      line(names(seats, [seat]), { ...text, x: x + SIDE / 2, width: SIDE - 130 }),
      line(String(score), { ...text, x: x + SIDE - 36, width: 50, fill: tileSet.colours.yellow }),
    ];
  });

/** @param {GameRecord} record */
export function posterSvg(record) {
  const { seats, winners } = record;
  const exhibits = exhibitsOf(record).filter(
    (one) => !one.hidden && (one.cardboard || !coverOf(one)),
  );
  const tall = exhibits.every(({ cardboard }) => cardboard) ? CARD : SIDE;
  const columns = Math.max(2, Math.round(Math.sqrt(exhibits.length)));
  const width = GAP + columns * (SIDE + GAP);
  const top = HEAD + Math.ceil(record.standings.length / columns) * SCORE_ROW + GAP;
  const height = top + GAP + Math.ceil(exhibits.length / columns) * (tall + CAPTION + GAP);
  const across = { x: width / 2, width: width - 2 * GAP, fill: tileSet.mat };
  const panels = exhibits.map((exhibit, index) => {
    const { row, x } = cell(index, exhibits.length, columns);
    const y = top + row * (tall + CAPTION + GAP);
    return svg("g", { transform: `translate(${x} ${y})` }, panel(record, exhibit, tall));
  });
  return onFelt(
    { width, height, sharpness: SHARPNESS },
    { "font-weight": 700, "text-anchor": "middle" },
    svg("clipPath", { id: "mat" }, svg("rect", { width: SIDE, height: SIDE, rx: 24 })),
    line("Show & Tile", { ...across, y: 130, size: 96 }),
    winners.length > 0 &&
      line(headline(seats, winners), { ...across, y: 195, size: 40, fill: tileSet.colours.yellow }),
    scoreLines(record, columns),
    panels,
    line("Tiletable", { ...across, y: height - GAP, size: 26, fill: MUTED }),
  );
}
