// Text that fills a box of an SVG. SVG wraps nothing, so the browser lays it out in the page first:
// it knows where Thai or Japanese may break, and that an emoji or an accent may not.

import { h, svg } from "../../../web/shell/dom.js";
import { FONT_FAMILY } from "../../../web/shell/typeface.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const WEIGHT = 800;
const LEADING = 1.15;
const STEP = 0.94;
// A word breaks only below this share of the full size.
const WHOLE_WORDS = 0.45;
// From the middle of a line to its baseline, in em.
const BASELINE = 0.28;
// What a reader takes for one letter. Firefox may measure the end of an emoji on the next line.
const LETTER = /(?:\p{RI}{2}|.)(?:\u200d.|\p{Grapheme_Extend}|\p{Emoji_Modifier}|\p{M})*/gsu;

/**
 * @param {Text} node laid out in the page
 * @param {number} size
 */
function linesOf(node, size) {
  const range = document.createRange();
  const lines = [""];
  let offset = 0;
  /** @type {number | null} */
  let middle = null;
  for (const letter of node.data.match(LETTER) ?? []) {
    range.setStart(node, offset);
    offset += letter.length;
    range.setEnd(node, offset);
    // The first letter of a line may also have an empty box at the end of the line before.
    const box = [...range.getClientRects()].filter(({ width }) => width > 0).pop();
    if (box) {
      const at = (box.top + box.bottom) / 2;
      if (middle !== null && at - middle > size / 2) lines.push("");
      middle = at;
    }
    lines[lines.length - 1] += letter;
  }
  return lines.map((line) => line.trim());
}

/**
 * @param {string} text
 * @param {Box} box
 * @param {number} largest
 */
function layOut(text, { width, height }, largest) {
  const node = document.createTextNode(text);
  const style = {
    position: "fixed",
    top: "0",
    left: "0",
    width: `${width}px`,
    visibility: "hidden",
    "word-spacing": "0",
  };
  const probe = document.body.appendChild(h("div", { dir: "auto", style }, node));
  let size = largest / STEP;
  do {
    size *= STEP;
    probe.style.font = `${WEIGHT} ${size}px / ${LEADING} ${FONT_FAMILY}`;
    probe.style.overflowWrap = size < largest * WHOLE_WORDS ? "break-word" : "normal";
  } while (size > 1 && (probe.scrollWidth > Math.ceil(width) || probe.offsetHeight > height));
  const laidOut = {
    size,
    lines: linesOf(node, size),
    direction: getComputedStyle(probe).direction,
  };
  probe.remove();
  return laidOut;
}

/**
 * Loads the parts of the typeface that these texts need, so that they are measured in it.
 * @param {string[]} texts
 */
export const loadTypeface = (texts) =>
  document.fonts.load(`${WEIGHT} 1em ${FONT_FAMILY}`, texts.join(" ")).catch(() => {});

/**
 * As large as fits, up to `size`, in the middle of the box or at its left.
 * @param {string} text
 * @param {Box} box
 * @param {{size: number, fill: string, left?: boolean}} look
 */
export function paragraph(text, box, { size: largest, fill, left = false }) {
  const { size, lines, direction } = layOut(text, box, largest);
  const leftEnd = direction === "rtl" ? "end" : "start";
  const x = left ? box.x : box.x + box.width / 2;
  const first = box.y + (box.height - (lines.length - 1) * size * LEADING) / 2 + size * BASELINE;
  return svg(
    "g",
    { fill, direction, "font-size": size, "text-anchor": left ? leftEnd : "middle" },
    lines.map((line, row) => svg("text", { x, y: first + row * size * LEADING }, line)),
  );
}
