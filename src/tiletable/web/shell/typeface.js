// The typeface for pictures that leave the page. An SVG file can load no font, so it carries one.

import { assetUrl } from "./assets.js";

export const FONT_FAMILY = '"Baloo 2", system-ui, sans-serif';

const NEEDS_EXTENSION = /[\u0100-\u021b\u1e9e]/;
// Without its range, the second file is read only after the first, and too late for a PNG.
/** @type {Record<string, string>} */
const RANGES = { latin: "U+20-FF,U+152-153,U+2013-2212", "latin-ext": "U+100-151,U+154-1E9E" };

/** @param {string} subset */
async function fontFace(subset) {
  const response = await fetch(assetUrl(`web/shell/fonts/baloo-2-${subset}.woff2`));
  if (!response.ok) return "";
  const bytes = new Uint8Array(await response.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `@font-face{font-family:"Baloo 2";font-weight:450 800;font-display:swap;
    unicode-range:${RANGES[subset]};src:url(data:font/woff2;base64,${data})}`;
}

/**
 * The element as a file, with as much of the typeface as its text needs. If that cannot be
 * loaded, the system's font stands in.
 * @param {SVGElement} source
 */
export async function svgFile(source) {
  const text = [...source.querySelectorAll("text")].map((node) => node.textContent).join("");
  const subsets = NEEDS_EXTENSION.test(text) ? ["latin", "latin-ext"] : ["latin"];
  const faces = text ? await Promise.all(subsets.map(fontFace)).catch(() => []) : [];
  const style = faces.length > 0 ? `<style>${faces.join("")}</style>` : "";
  const markup = new XMLSerializer().serializeToString(source).replace(/<\/svg>$/, `${style}$&`);
  return new Blob([markup], { type: "image/svg+xml" });
}
