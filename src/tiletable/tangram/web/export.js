// Save an SVG element, such as `pictureSvg` makes, to the player's device.
import { h } from "../../web/shell/dom.js";
import { saveFile } from "../../web/shell/download.js";
import { svgFile } from "../../web/shell/typeface.js";

/**
 * @param {Blob} blob
 * @param {string} name any text
 * @param {string} extension
 */
export function download(blob, name, extension) {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  saveFile(blob, `${stem || "picture"}.${extension}`);
}

/**
 * @param {SVGElement} source
 * @param {string} name without an extension
 */
export async function saveSvg(source, name) {
  download(await svgFile(source), name, "svg");
}

/**
 * The PNG has the width and height that the element states.
 * @param {SVGElement} source
 * @param {string} name without an extension
 */
export async function savePng(source, name) {
  const image = new Image();
  image.src = URL.createObjectURL(await svgFile(source));
  try {
    await image.decode();
    const canvas = h("canvas", { width: image.naturalWidth, height: image.naturalHeight });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    /** @type {Blob | null} */
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
    if (!blob) throw new Error("This browser could not make a PNG of that size.");
    download(blob, name, "png");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
