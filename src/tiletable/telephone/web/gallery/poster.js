// A chain as one picture to share: its links wind down the page, each under its maker's name.

import { FELT, MUTED, onFelt, PANEL } from "../../../tangram/web/felt.js";
import { pictureSvg } from "../../../tangram/web/picture.js";
import { closeUp } from "../../../tangram/web/stage/mat.js";
import { tileSet } from "../../../tangram/web/tiles.js";
import { figure } from "../../../web/shell/avatar.js";
import { set, svg } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { loadTypeface, paragraph, WEIGHT } from "./paragraph.js";

/** @import { ChainLink, SeatInfo } from "../server" */
/** @import { Box } from "./paragraph.js" */

const TITLE = "Telephone";
const SIDE = 460;
const BAND = 84;
const GAP = 52;
const PADDING = 40;
const HEAD = 270;
const FOOT = 130;
const RADIUS = 32;
// Up to so many links stand in two columns, which is the shape of a phone.
const TWO_COLUMNS = 8;
const SHARPNESS = 1.5;

const NIGHT = "#111a36";
const CREAM = "#faf3e3";
const COLOURS = { red: "#e8503a", blue: "#2f6fde", yellow: "#f8c43a", green: "#35a871" };
const LOOKS = {
  first: { ground: COLOURS.yellow, ink: FELT },
  last: { ground: "#d4402b", ink: "#fff" },
  between: { ground: COLOURS.blue, ink: "#fff" },
  hidden: { ground: PANEL, ink: MUTED },
};

/**
 * Every other row runs from right to left. A text that ends the chain takes the rest of its row.
 * @param {ChainLink[]} links
 * @param {number} columns
 * @returns {Box[]}
 */
const boxesOf = (links, columns) =>
  links.map((link, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const span = index === links.length - 1 && !link.artwork ? columns - along : 1;
    const column = row % 2 ? columns - along - span : along;
    return {
      x: GAP + column * (SIDE + GAP),
      y: HEAD + row * (SIDE + BAND + GAP),
      width: span * (SIDE + GAP) - GAP,
      height: BAND + (span > 1 && along === 0 ? SIDE * 0.8 : SIDE),
    };
  });

/**
 * @param {SeatInfo} seat
 * @param {Box} box of the card
 */
function maker(seat, { x, y, width }) {
  const [badge, inset] = [68, seat.bot ? 7 : 3];
  const [left, top] = [x + 22, y + (BAND - badge) / 2];
  const size = badge - 2 * inset;
  const name = { x: left + badge + 16, y: y + 6, width: width - badge - 76, height: BAND - 12 };
  return [
    seat.bot && svg("rect", { x: left, y: top, width: badge, height: badge, rx: 8, fill: MUTED }),
    set(figure(seat), { x: left + inset, y: top + inset, width: size, height: size }),
    paragraph(seat.name, name, { size: 38, fill: CREAM, left: true }),
  ];
}

/**
 * @param {ChainLink} link
 * @param {Box} box below the name
 * @param {keyof typeof LOOKS} place
 */
function content({ text, artwork, hidden }, box, place) {
  if (artwork && !hidden) {
    const picture = set(pictureSvg(artwork, SIDE), { ...box, viewBox: closeUp(artwork) });
    return [svg("rect", { ...box, fill: tileSet.mat }), picture];
  }
  const { ground, ink } = LOOKS[hidden ? "hidden" : place];
  const inner = {
    x: box.x + PADDING,
    y: box.y + PADDING,
    width: box.width - 2 * PADDING,
    height: box.height - 2 * PADDING,
  };
  const words = hidden ? t("tangram/stage.cover.hidden") : (text ?? "");
  const size = hidden ? 44 : box.width > SIDE ? 112 : 80;
  return [svg("rect", { ...box, fill: ground }), paragraph(words, inner, { size, fill: ink })];
}

/**
 * @param {ChainLink[]} links
 * @param {number} index
 * @param {SeatInfo[]} seats
 * @param {Box} box
 */
function card(links, index, seats, box) {
  const link = links[index];
  const place = index === 0 ? "first" : index === links.length - 1 ? "last" : "between";
  return [
    svg("clipPath", { id: `card-${index}` }, svg("rect", { ...box, rx: RADIUS })),
    svg(
      "g",
      { "clip-path": `url(#card-${index})` },
      svg("rect", { ...box, height: BAND + 1, fill: NIGHT }),
      maker(seats[link.seat], box),
      content(link, { ...box, y: box.y + BAND, height: box.height - BAND }, place),
    ),
  ];
}

/**
 * A triangular tile in the gap between two cards, which points at the later one.
 * @param {Box} from
 * @param {Box} to
 */
function arrow(from, to) {
  const beside = from.y + BAND + SIDE / 2;
  const [x, y, turn] =
    to.y > from.y
      ? [from.x + SIDE / 2, to.y - GAP / 2, 90]
      : to.x > from.x
        ? [to.x - GAP / 2, beside, 0]
        : [from.x - GAP / 2, beside, 180];
  return svg("polygon", {
    points: "-20,-44 24,0 -20,44",
    transform: `translate(${x} ${y}) rotate(${turn})`,
    fill: COLOURS.green,
  });
}

/**
 * Loose tiles on one side of the title.
 * @param {string} transform
 * @param {string[]} fills
 */
const scatter = (transform, fills) =>
  svg(
    "g",
    { transform },
    ["-20,-20 190,-20 -20,190", "92,122 150,104 168,162 110,180", "168,52 236,30 224,100"].map(
      (points, index) => svg("polygon", { points, fill: fills[index] }),
    ),
  );

/**
 * @param {ChainLink[]} links
 * @param {SeatInfo[]} seats
 */
export async function chainPoster(links, seats) {
  await loadTypeface([TITLE, ...links.flatMap(({ seat, text }) => [seats[seat].name, text ?? ""])]);
  const columns = links.length <= TWO_COLUMNS ? 2 : Math.ceil(Math.sqrt(links.length));
  const boxes = boxesOf(links, columns);
  const width = GAP + columns * (SIDE + GAP);
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height));
  const height = bottom + FOOT;
  /** @type {(text: string, y: number, size: number, fill: string) => SVGElement} */
  const line = (text, y, size, fill) =>
    paragraph(text, { x: 180, y, width: width - 360, height: size * 1.2 }, { size, fill });
  const { red, blue, yellow, green } = COLOURS;
  return onFelt(
    { width, height, sharpness: SHARPNESS },
    {
      "font-weight": WEIGHT,
      "text-rendering": "geometricPrecision",
      // The figures take their colours from these.
      style: { "--red": red, "--blue": blue, "--yellow": yellow, "--green": green },
    },
    scatter("translate(0 0)", [red, yellow, green]),
    scatter(`translate(${width} 0) scale(-1 1)`, [green, blue, yellow]),
    line(TITLE, 56, 102, CREAM),
    line(t("telephone/gallery.tagline"), 184, 34, yellow),
    boxes.map((box, index) => card(links, index, seats, box)),
    boxes.slice(1).map((box, index) => arrow(boxes[index], box)),
    line(t("telephone/gallery.made_with"), bottom + 44, 34, MUTED),
  );
}
