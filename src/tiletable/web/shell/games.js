// The server's games. All that the shell knows of one is in its web/manifest.js.

import { assetUrl, folderOf } from "./assets.js";
import { dropErrorTexts, language, loadText } from "./text.js";

/** @import { Manifest } from "./types.js" */

/** @type {Record<string, Manifest>} by name, in the catalogue's order; filled by `loadGames` */
export const GAMES = {};

export const BOT_LEVELS = ["easy", "medium", "hard"];

/** The page names the games and preloads their manifests, so this costs no round trip. */
export async function loadGames() {
  const names = document.documentElement.dataset.games?.split(" ") ?? [];
  const urls = names.map((name) => assetUrl(`${folderOf(name)}/web/manifest.js`));
  const modules = await Promise.all(urls.map((url) => import(url)));
  for (const [index, name] of names.entries()) GAMES[name] = modules[index].default;
}

/** The options that a game begins with at a table that this page opens, or switches to it. */
export const initialOptions = (/** @type {string} */ name) =>
  GAMES[name].initialOptions?.(language) ?? {};

/**
 * Loads one of a game's modules with the game's main texts, and then what that module needs.
 * @template {{load?: () => Promise<unknown>}} Module
 * @param {string} name the game's
 * @param {() => Promise<Module>} importModule
 */
export async function loadModule(name, importModule) {
  // A table may have come from another game, which words the same refusal in its own way.
  for (const other of Object.keys(GAMES)) if (other !== name) dropErrorTexts(other);
  const [module] = await Promise.all([importModule(), loadText(name)]);
  await module.load?.();
  return module;
}
