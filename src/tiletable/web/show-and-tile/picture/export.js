// Save an SVG document, such as `pictureSvg` makes, to the player's device.

/** @param {string} source */
const svgBlob = (source) => new Blob([source], { type: "image/svg+xml" });

/**
 * @param {Blob} blob
 * @param {string} name
 * @param {string} extension
 */
function download(blob, name, extension) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "picture"}.${extension}`;
  link.click();
  // Safari asks before it downloads, and reads the blob only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} source
 * @param {string} name without an extension
 */
export function saveSvg(source, name) {
  download(svgBlob(source), name, "svg");
}

/**
 * The PNG has the width and height that the document states.
 * @param {string} source
 * @param {string} name without an extension
 */
export async function savePng(source, name) {
  const image = new Image();
  image.src = URL.createObjectURL(svgBlob(source));
  try {
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.width = image.naturalWidth;
    canvas.height = image.naturalHeight;
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    /** @type {Blob | null} */
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
    if (!blob) throw new Error("This browser could not make a PNG of that size.");
    download(blob, name, "png");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
