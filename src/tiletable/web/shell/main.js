// Opens the page that the address names. Each page's code is loaded only when it is wanted.

import { link } from "./api.js";
import { applyTheme, mountBar } from "./bar.js";
import { fill } from "./dom.js";
import { keepTextsFitted } from "./fit.js";
import { GAMES, loadGames } from "./games.js";
import { guardInput } from "./guard/guard.js";
import { enableScrollKeys, showProblem } from "./page.js";
import { reloadWhenReachable, showFailure, watchForFailedLoads } from "./recovery.js";
import { language, loadText, t } from "./text.js";

/** @import { Page } from "./types.js" */

/** @type {Record<string, () => Promise<Page>>} by the first part of the path */
const PAGES = {
  "": () => import("./home/page.js"),
  t: () => import("./table/page.js"),
  g: () => import("./gallery.js"),
  print: () => import("../print/page.js"),
};

/**
 * @param {string[]} pathParts
 * @returns {Promise<Page | undefined>}
 */
async function loadPage([first = "", second]) {
  if (document.documentElement.dataset.missing === "true") return;
  const [page] = await Promise.all([PAGES[first]?.(), loadGames()]);
  if (page) return page;
  if (first === "rules") return GAMES[second]?.rules?.();
  const routes = Object.assign({}, ...Object.values(GAMES).map((game) => game.routes));
  return routes[first]?.();
}

async function start() {
  const root = /** @type {HTMLElement} */ (document.querySelector("main"));
  const parts = location.pathname.slice(link("").length).split("/").filter(Boolean);
  applyTheme();
  const [text, page] = await Promise.allSettled([loadText("shell"), loadPage(parts)]);
  if (text.status === "rejected") {
    document.getElementById("fallback")?.removeAttribute("hidden");
    return reloadWhenReachable();
  }
  document.documentElement.lang = language;
  fill(root);
  keepTextsFitted();
  guardInput();
  enableScrollKeys(root);
  mountBar();
  watchForFailedLoads();
  if (page.status === "rejected") return showFailure(root, page.reason);
  if (!page.value) return showProblem(root, t("shell.no_page"), t("shell.no_page_detail"));
  await page.value.open(root, parts).catch((error) => showFailure(root, error));
}

start();
