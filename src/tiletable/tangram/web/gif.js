// Save a picture being built as an animated GIF, which the server makes.
import { service } from "../../web/shell/api.js";
import { h } from "../../web/shell/dom.js";
import { download } from "./export.js";
import { stepsOf } from "./replay.js";
import { tileSet } from "./tiles.js";

const BAND = { width: 480, height: 80 };
const MARGIN = 16;
const SMALLEST_FONT = 16;

/**
 * The band below the picture, as a PNG in base64.
 * @param {string} title
 * @param {string} credit
 */
function caption(title, credit) {
  const canvas = h("canvas", BAND);
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  const { fontFamily } = getComputedStyle(document.body);
  const room = BAND.width - 2 * MARGIN;
  Object.assign(pen, { fillStyle: tileSet.edge, textAlign: "center" });
  pen.fillRect(0, 0, BAND.width, BAND.height);
  for (const { text, size, y, fillStyle } of [
    { text: title, size: 38, y: 42, fillStyle: tileSet.mat },
    { text: credit, size: 18, y: 70, fillStyle: tileSet.colours.yellow },
  ]) {
    Object.assign(pen, { fillStyle, font: `700 ${size}px ${fontFamily}` });
    const fitted = Math.min(size, (size * room) / pen.measureText(text).width);
    Object.assign(pen, { font: `700 ${Math.max(SMALLEST_FONT, fitted)}px ${fontFamily}` });
    pen.fillText(text, BAND.width / 2, y, room);
  }
  return canvas.toDataURL("image/png").split(",")[1];
}

/**
 * @param {string} game one that offers `make_gif` as its service "gif"
 * @param {object} picture
 * @param {import("./tiles.js").Artwork} picture.artwork
 * @param {import("./replay.js").Change[] | null} [picture.history]
 * @param {string} picture.title also names the file
 * @param {string} picture.credit
 */
export async function saveGif(game, { artwork, history, title, credit }) {
  const request = { artwork, steps: stepsOf(history ?? []), caption: caption(title, credit) };
  download(await service(game, "gif", request), title, "gif");
}
