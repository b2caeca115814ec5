// A poster of a whole game, as an SVG element.

import { pictureSvg } from "../../../tangram/web/picture.js";
import { tileSet } from "../../../tangram/web/tiles.js";
import { svg } from "../../../web/shell/dom.js";
import { FONT_FAMILY } from "../../../web/shell/typeface.js";
import { grouped } from "../reveal/guess-cards.js";
import { closeUp, coverOf } from "../stage/mat.js";
import { isolated, names } from "../stage/people.js";
import { headline } from "../stage/scoreboard.js";
import { exhibitsOf, isSame } from "./exhibit.js";

/** @import { GameRecord } from "../server" */

const SIDE = 400;
const GAP = 48;
const CAPTION = 130;
const HEAD = 250;
// Phones refuse to make a much larger canvas.
const MAX_EDGE = 4000;
const MAX_SHRINKING = 1.5;
const FELT = "#1b2a55";
const MUTED = "#b9c1dc";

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

/**
 * @param {GameRecord} record
 * @param {import("../types.js").Exhibit} exhibit
 */
function panel({ seats, favourites }, exhibit) {
  const picture = pictureSvg(exhibit.artwork, SIDE);
  picture.setAttribute("viewBox", closeUp(exhibit.artwork));
  const hearts = favourites.find((favourite) => isSame(favourite, exhibit))?.seats.length;
  const wrong = grouped(exhibit.guesses ?? []).filter(({ text, right }) => text && !right);
  const misread = wrong.reverse().map(({ text }) => `${isolated(text ?? "")}?`);
  const artist = `${names(seats, [exhibit.artist])}${hearts ? ` · ♥ ${hearts}` : ""}`;
  const place = { x: SIDE / 2, width: SIDE, fill: MUTED };
  const word = `${isolated(exhibit.word)}${exhibit.star ? " ★" : ""}`;
  return [
    svg("g", { "clip-path": "url(#mat)" }, picture),
    line(word, { ...place, y: SIDE + 48, size: 40, fill: tileSet.mat }),
    line(artist, { ...place, y: SIDE + 84, size: 26, fill: tileSet.colours.yellow }),
    line(misread.join("  "), { ...place, y: SIDE + 118, size: 22 }),
  ];
}

/** @param {GameRecord} record */
export function posterSvg(record) {
  const { seats, winners } = record;
  const exhibits = exhibitsOf(record).filter((exhibit) => !coverOf(exhibit));
  const columns = Math.max(2, Math.round(Math.sqrt(exhibits.length)));
  const width = GAP + columns * (SIDE + GAP);
  const height = HEAD + GAP + Math.ceil(exhibits.length / columns) * (SIDE + CAPTION + GAP);
  const scale = Math.min(2, MAX_EDGE / Math.max(width, height));
  const across = { x: width / 2, width: width - 2 * GAP, fill: tileSet.mat };
  const panels = exhibits.map((exhibit, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - exhibits.length);
    const x = GAP + ((index % columns) + missing / 2) * (SIDE + GAP);
    const y = HEAD + row * (SIDE + CAPTION + GAP);
    return svg("g", { transform: `translate(${x} ${y})` }, panel(record, exhibit));
  });
  return svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      "font-family": FONT_FAMILY,
      "font-weight": 700,
      "text-anchor": "middle",
    },
    svg("clipPath", { id: "mat" }, svg("rect", { width: SIDE, height: SIDE, rx: 24 })),
    svg("rect", { width, height, fill: FELT }),
    line("Show & Tile", { ...across, y: 130, size: 96 }),
    winners.length > 0 &&
      line(headline(seats, winners), { ...across, y: 195, size: 40, fill: tileSet.colours.yellow }),
    panels,
    line("Tiletable", { ...across, y: height - GAP, size: 26, fill: MUTED }),
  );
}
