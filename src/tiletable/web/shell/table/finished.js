// A table's finished games, at /t/CODE#game=NUMBER. The page stays connected meanwhile, so whoever
// looks at one is present, and is told when the table has moved on.

import { Refusal } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, fill, h, setText } from "../dom.js";
import { enter, leave, loadFrame, showFrame } from "../finished/frame.js";
import { createGameList, isViewable } from "../finished/list.js";
import { GAMES, loadModule } from "../games.js";
import { every, onAbort } from "../lifetime.js";
import { linkButton, setTitle, showPage } from "../page.js";
import { play } from "../sound.js";
import { situationOf } from "../situation.js";
import { explain, loadText, t } from "../text.js";
import { createTimer } from "../timer.js";

/** @import { Table, View } from "../types.js" */

const REFRESH_MS = 30_000;
const TIMER_SECONDS = 100;

/** @param {number} number */
export const openFinished = (number) => enter(`#game=${number}`);

/** @param {Table} table */
export async function openGameList(table) {
  /** @type {[import("../server").Gallery, unknown]} */
  const [{ games }] = await Promise.all([table.get("games"), loadFrame()]);
  const dialog = openDialog(t("shell/table.finished"));
  /** @type {(label: string, number: number) => HTMLElement} */
  const opener = (label, number) =>
    button(label, () => {
      dialog.close();
      openFinished(number);
    });
  const newestFirst = games.filter(isViewable).reverse();
  const fetchRecord = (/** @type {number} */ number) => table.get(`games/${number}`);
  dialog.body.append(createGameList(newestFirst, opener, fetchRecord, dialog.signal).node);
  const { gallery, you } = table.view;
  if (gallery) {
    dialog.body.append(linkButton(t("shell.gallery.title"), `g/${gallery}`, { target: "_blank" }));
  } else if (you === null) {
    dialog.body.append(h("p", { class: "muted" }, t("shell/finished.last_only")));
  }
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {number} number
 * @param {AbortSignal} signal
 */
export async function mountFinished(root, table, number, signal) {
  // Nobody stands at the shared screen to take it back to a game that has begun.
  const begun = table.view.number;
  if (table.screen) table.on("view", (view) => view.number > begun && leave(), signal);
  await Promise.all([loadFrame(), loadText("shell/turn")]);
  if (signal.aborted) return;
  const title = t("shell.gallery.game", { number });
  const { strip, news, content } = showFrame(root, t("shell/finished.to_table"));
  setTitle(title);
  root.classList.add("shows-finished");
  onAbort(signal, () => root.classList.remove("shows-finished"));

  function secondsLeft() {
    const left = table.secondsLeft() ?? Infinity;
    return strip.classList.contains("calls") && left < TIMER_SECONDS ? left : null;
  }
  const timer = createTimer({ secondsLeft }, { signal });
  strip.append(timer.node);

  function showNews() {
    const { label, calls } = newsOf(table, number);
    if (calls && !strip.classList.contains("calls")) play("turn");
    strip.classList.toggle("calls", calls);
    setText(news, label);
    timer.update();
  }
  table.on("view", showNews, signal);
  showNews();

  async function open() {
    try {
      await showRecord(content, title, table, number, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = error.transient && button(t("shell.try_again"), open, "primary");
      const why = h("p", { role: "alert" }, explain(error));
      if (!signal.aborted) showPage(content, title, why, again).classList.add("problem");
    }
  }
  await open();
}

/**
 * What the table has done since that game, and whether it waits for this device.
 * @param {Table} table
 * @param {number} number
 */
function newsOf({ view, localSeats }, number) {
  const { label, call } = situationOf(view, localSeats);
  const calls = Boolean(call);
  if (calls || view.status === "lobby") return { label, calls };
  if (view.number === number) return { label: "", calls };
  return { label: view.status === "over" ? label : t("shell/finished.playing"), calls };
}

/**
 * The game's review if it has one, or else what the gallery shows.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {Table} table
 * @param {number} number
 * @param {AbortSignal} signal
 */
async function showRecord(root, title, table, number, signal) {
  const fetchRecord = () => table.get(`games/${number}`);
  const record = await fetchRecord();
  const { review, gallery } = GAMES[record.game];
  /** @type {(record: any) => void} */
  let update = () => {};
  if (review) {
    update = await (await loadModule(record.game, review)).mountRecord(root, record, signal);
  } else if (gallery) {
    const view = (await loadModule(record.game, gallery)).createRecordView(null, signal);
    ({ update } = view);
    update(record);
    fill(root, h("div", { class: "page stack" }, h("h1", null, title), ...view.nodes));
  }

  // What the host takes down must go from here too. A name shows in the view, a picture does not.
  const refresh = () => document.hidden || fetchRecord().then(update, () => {});
  const namesIn = (/** @type {View} */ { seats }) => String(seats.map(({ name }) => name));
  let names = namesIn(table.view);
  /** @param {View} view */
  function followNames(view) {
    if (namesIn(view) !== names) fetchRecord().then(update, () => {});
    names = namesIn(view);
  }
  table.on("view", followNames, signal);
  every(REFRESH_MS, refresh, signal);
}
