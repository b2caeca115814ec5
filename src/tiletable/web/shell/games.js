// The only place in the client that names the games.

/**
 * @typedef {object} GameEntry
 * @property {string} title
 * @property {boolean} sharesDevice whether several people can play on one device
 * @property {boolean} hasGallery whether a finished game leaves pictures
 * @property {(language: string) => object} firstOptions for a table opened in that language
 * @property {() => Promise<import("./types.js").GameModule>} module
 */

/** @type {Record<string, GameEntry>} */
export const GAMES = {
  "show-and-tile": {
    title: "Show & Tile",
    sharesDevice: false,
    hasGallery: true,
    firstOptions: (language) => ({ language }),
    module: () => import("../../show_and_tile/web/index.js"),
  },
  shiho: {
    title: "Shiho",
    sharesDevice: true,
    hasGallery: false,
    firstOptions: () => ({}),
    module: () => import("../../shiho/web/index.js"),
  },
};

export const BOT_LEVELS = ["easy", "medium", "hard"];
