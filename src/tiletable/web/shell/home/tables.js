// "Your tables" on the home page.

import { link } from "../api.js";
import { loadStyle } from "../assets.js";
import { markTab, notifyOnce } from "../attention.js";
import { confirmed } from "../dialog.js";
import { button, h, renderList, set, setText } from "../dom.js";
import { GAMES } from "../games.js";
import { icon, iconButton } from "../icons.js";
import { every } from "../lifetime.js";
import { updateVisit } from "../seats.js";
import { loadText, t } from "../text.js";
import { listTables, refreshTables } from "./glances.js";

/** @import { Listed } from "./glances.js" */

const REFRESH_MS = 20_000;
const FEWEST_SHOWN = 4;
const MOST_SHOWN = 8;
const HOUR = 3600;
const DAY = 24 * HOUR;

/** @param {HTMLElement} node hidden while there is no table */
export async function mountTables(node) {
  await Promise.all([loadText("shell/turn"), loadStyle("web/shell/home/tables.css")]);
  const list = h("ul", { class: "plain-list" });
  const problem = h("p", { class: "muted hide-empty", role: "status" });
  let expanded = false;
  const more = button("", () => {
    expanded = !expanded;
    draw();
  });
  more.classList.add("quiet");
  const showRows = renderList(
    list,
    (/** @type {Listed} */ { visit }) => visit.code,
    (table) => createRow(table, draw),
  );
  node.append(h("h2", null, t("shell/home.recent")), problem, list, more);

  function draw() {
    const tables = listTables();
    const count = tables.filter(({ situation }) => situation?.call).length;
    const shown = Math.min(MOST_SHOWN, Math.max(FEWEST_SHOWN, count));
    node.hidden = tables.length === 0;
    showRows(expanded ? tables : tables.slice(0, shown));
    more.hidden = tables.length <= shown;
    const all = t("shell/turn.show_all", { count: tables.length });
    setText(more, expanded ? t("shell/turn.show_fewer") : all);
    markTab(count > 0 ? t("shell/turn.tables_wait", { count }) : "");
    for (const { view, situation } of tables) if (view && situation) notifyOnce(view, situation);
  }

  let busy = false;
  async function refresh() {
    if (busy) return;
    busy = true;
    const stale = () => t("shell/turn.stale");
    setText(problem, await refreshTables().then(() => "", stale));
    busy = false;
    draw();
  }

  draw();
  refresh();
  every(REFRESH_MS, refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  for (const type of ["focus", "online", "pageshow"]) addEventListener(type, refresh);
}

/**
 * @param {Listed} table
 * @param {() => void} onRemoved
 */
function createRow(table, onRemoved) {
  const { code } = table.visit;
  const company = h("b", { class: "one-line" });
  const label = h("span", { class: "one-line table-label" });
  const time = h("span");
  const clock = h("span", { class: "table-clock" }, icon("clock"), time);
  const game = h("span");
  const where = h("span", { class: "one-line muted" }, game, h("span", null, code));
  const open = h(
    "a",
    { href: link(`t/${code}`), "data-meaning": code },
    company,
    label,
    h("small", { class: "row spread" }, where, clock),
  );
  const remove = iconButton("close", t("shell/turn.remove", { code }), async () => {
    if (await removeFromList(table)) onRemoved();
  });
  const node = h("li", null, open, remove);

  /** @param {Listed} latest */
  function update(latest) {
    table = latest;
    const { visit, view, situation, seconds } = table;
    const title = GAMES[view?.game ?? visit.game]?.title ?? "";
    setText(company, situation ? situation.company || t("shell/turn.alone") : title || "…");
    setText(label, situation?.label ?? "…");
    setText(game, title && `${title} · `);
    clock.hidden = seconds === null;
    if (seconds !== null) setText(time, duration(seconds));
    set(node, { class: situation?.call ? "waits" : null });
  }
  return { node, update };
}

/**
 * The browser keeps the seat, and the table is listed again when its next game begins.
 * @param {Listed} table
 */
async function removeFromList({ visit: { code }, view, situation }) {
  const [question, yes] = [t("shell/turn.remove_question"), t("shell/turn.remove_yes")];
  const detail = t("shell/turn.remove_detail", { code });
  if (!situation?.finished && !(await confirmed(question, yes, detail))) return false;
  updateVisit(code, { removed: view?.number ?? Number.MAX_SAFE_INTEGER });
  return true;
}

/**
 * Rounded down, so that nobody counts on time that they do not have.
 * @param {number} seconds
 */
function duration(seconds) {
  /** @type {(unit: string, amount: number) => string} */
  const counted = (unit, amount) => t(`shell/turn.${unit}`, { count: Math.floor(amount) });
  if (seconds < 60) return counted("seconds", seconds);
  if (seconds < HOUR) return counted("minutes", seconds / 60);
  if (seconds < DAY) return counted("hours", seconds / HOUR);
  const hours = (seconds % DAY) / HOUR;
  return `${counted("days", seconds / DAY)}${hours < 1 ? "" : ` ${counted("hours", hours)}`}`;
}
