// Opens the page that the address names. Each page's code is loaded only when it is wanted.

import { link } from "./api.js";
import { mountBar } from "./bar.js";
import { guardInput } from "./guard/guard.js";
import { showProblem } from "./page.js";
import { reloadWhenReachable, showFailure, watchForFailedLoads } from "./recovery.js";
import { obeyScrollKeys } from "./scroll-keys.js";
import { language, loadText, t } from "./text.js";
import { applyTheme } from "./theme.js";

/** @typedef {{open: (root: HTMLElement, pathParts: string[]) => Promise<unknown>}} Page */

/** @type {[RegExp, () => Promise<Page>][]} */
const PAGES = [
  [/^$/, () => import("./home/page.js")],
  [/^t\/[^/]+(\/screen)?$/, () => import("./table/page.js")],
  [/^g\//, () => import("../../show_and_tile/web/gallery/page.js")],
  [/^practice$/, () => import("../../show_and_tile/web/practice/page.js")],
  [/^rules\/show-and-tile$/, () => import("../../show_and_tile/web/rules-page.js")],
  [/^rules\/shiho$/, () => import("../../shiho/web/rules-page.js")],
  [/^shiho\//, () => import("../../shiho/web/pages.js")],
  [/^print$/, () => import("../print/page.js")],
  [/^timer$/, () => import("../print/timer-page.js")],
];

async function start() {
  const root = /** @type {HTMLElement} */ (document.querySelector("main"));
  const parts = location.pathname.slice(link("").length).split("/").filter(Boolean);
  const load = PAGES.find(([pattern]) => pattern.test(parts.join("/")))?.[1];
  applyTheme();
  const [text, page] = await Promise.allSettled([loadText("shell"), load?.()]);
  if (text.status === "rejected") {
    document.getElementById("fallback")?.removeAttribute("hidden");
    return reloadWhenReachable();
  }
  document.documentElement.lang = language;
  root.replaceChildren();
  guardInput();
  obeyScrollKeys(root);
  mountBar();
  watchForFailedLoads();
  if (page.status === "rejected") return showFailure(root, page.reason);
  if (!page.value) return showProblem(root, t("shell.no_page"), t("shell.no_page_detail"));
  await page.value.open(root, parts).catch((error) => showFailure(root, error));
}

start();
