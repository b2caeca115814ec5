// The pages under /challenge/, which need no table.
import { showProblem } from "../../web/shell/page.js";
import { t } from "../../web/shell/text.js";

const alone = () => import("./book/page.js");

/** @type {Map<string, () => Promise<import("../../web/shell/types.js").Page>>} */
const PAGES = new Map([
  ["book", alone],
  ["today", alone],
  ["lesson", alone],
  ["lessons", () => import("./lessons/page.js")],
]);

/** @param {HTMLElement} root @param {string[]} pathParts */
export async function open(root, pathParts) {
  const page = await PAGES.get(pathParts[1])?.();
  if (!page) return showProblem(root, t("shell.no_page"), t("shell.no_page_detail"));
  return page.open(root, pathParts);
}
