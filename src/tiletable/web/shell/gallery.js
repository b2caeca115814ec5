// /g/KEY and /g/KEY/NUMBER: a table's finished games, at a link that lets nobody join.
// With #review, the game is there to step through.

import { call, link, Refusal } from "./api.js";
import { newId } from "./connection/outbox.js";
import { button, h, set } from "./dom.js";
import { enter, loadFrame, showFrame } from "./finished/frame.js";
import { createGameList, isViewable } from "./finished/list.js";
import { GAMES, loadModule } from "./games.js";
import { childController, every, listen } from "./lifetime.js";
import { linkButton, setTitle, showPage, showProblem } from "./page.js";
import { showFailure } from "./recovery.js";
import { dropTicket, markMissing, saveGalleryKey, visits } from "./seats.js";
import { galleryShareButton } from "./share.js";
import { explain, listed, t } from "./text.js";
import { toastError } from "./toast.js";

const REFRESH_MS = 30_000;
const REVIEW = "#review";

/**
 * @param {HTMLElement} root
 * @param {string[]} pathParts "g", the key, and perhaps a game's number
 */
export async function open(root, [, key, number]) {
  try {
    await showGallery(root, key, number);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showProblem(root, t("shell.gallery.title"), explain(error));
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} key
 * @param {string | undefined} wanted a game's number; without one, the latest
 */
async function showGallery(root, key, wanted) {
  const title = t("shell.gallery.title");
  /** @type {[import("./server").Gallery, unknown]} */
  const [{ games }] = await Promise.all([call("GET", `api/galleries/${key}`), loadFrame()]);
  const viewable = games.filter(isViewable);
  const shown = wanted
    ? viewable.find(({ number }) => number === Number(wanted))
    : viewable[viewable.length - 1];
  const importGallery = shown && GAMES[shown.game].gallery;
  if (!importGallery) {
    const titles = Object.values(GAMES).flatMap((game) => (game.gallery ? game.title : []));
    const detail = t("shell.gallery.none", { titles: listed(titles, "disjunction") });
    return showProblem(root, title, detail);
  }

  const importReview = GAMES[shown.game].review;
  // "The latest" would be another game after the table's next.
  if (importReview)
    history.replaceState(history.state, "", link(`g/${key}/${shown.number}`) + location.hash);
  const fetchRecord = (number = shown.number) => call("GET", `api/galleries/${key}/${number}`);
  const [gallery, first, owner] = await Promise.all([
    loadModule(shown.game, importGallery),
    fetchRecord(),
    findOwner(key),
  ]);
  // One at a time, so that the last record shown is the newest.
  let sent = Promise.resolve();
  /** @param {import("./types.js").Action} action */
  function moderate(action) {
    const path = `api/tables/${owner?.code}/games/${shown?.number}/actions`;
    const post = () => call("POST", path, { ...action, id: newId() }, { token: owner?.token });
    sent = sent.then(post).then(content.update, toastError);
  }
  const stillOpen = new AbortController();
  const { signal } = stillOpen;
  const content = gallery.createRecordView(owner ? moderate : null, signal);
  content.update(first);

  const opener = (/** @type {string} */ label, /** @type {number} */ number) =>
    tab(label, `g/${key}/${number}`, number === shown.number);
  const list = createGameList(viewable, opener, fetchRecord, signal);
  const toReview =
    importReview && button(t("shell/finished.review"), () => enter(REVIEW), "primary");
  const tools = h("div", { class: "row" }, toReview, galleryShareButton(key, shown.number));
  const nav = viewable.length > 1 && h("nav", { "aria-label": title }, list.node);
  let record = first;
  let updateReview = (/** @type {unknown} */ _record) => {};
  let reviewing = childController(signal);

  async function follow() {
    reviewing.abort();
    reviewing = childController(signal);
    const shownNow = reviewing.signal;
    updateReview = () => {};
    if (!importReview || location.hash !== REVIEW) {
      showPage(root, title, nav, tools, ...content.nodes);
      const current = list.node.querySelector("[aria-current]")?.parentElement;
      list.node.scrollTop = (current?.offsetTop ?? 0) - list.node.clientHeight / 3;
      return;
    }
    setTitle(t("shell.gallery.game", { number: record.number }));
    const frame = showFrame(root, title);
    const review = await loadModule(record.game, importReview);
    const update = await review.mountRecord(frame.content, record, shownNow);
    if (!shownNow.aborted) updateReview = update;
  }

  /** @param {unknown} latest */
  function showRecord(latest) {
    record = latest;
    content.update(record);
    updateReview(record);
    list.refresh();
  }

  /** @param {Refusal} refusal */
  function closeIfRevoked(refusal) {
    if (refusal.status !== 404) return;
    stillOpen.abort();
    showProblem(root, title, explain(refusal));
  }
  // The page has no socket, but it must not keep a name or a picture that the host has taken down.
  const refresh = () => document.hidden || fetchRecord().then(showRecord, closeIfRevoked);
  every(REFRESH_MS, refresh, signal);
  listen(document, "visibilitychange", refresh, signal);
  listen(window, "popstate", () => follow().catch((error) => showFailure(root, error)), signal);
  await follow();
}

/**
 * @param {string} label
 * @param {string} path
 * @param {boolean} current
 */
const tab = (label, path, current) =>
  set(linkButton(label, path, { primary: current }), { "aria-current": current && "page" });

/**
 * The owner's seat at a gallery's table, if this browser holds it. The link does not name the
 * table, but a browser that has sat there knows it.
 * @param {string} key
 */
async function findOwner(key) {
  // A visit has no key until its table has been opened.
  const candidates = visits().filter(
    ({ gallery, missing }) => gallery === key || (gallery === undefined && !missing),
  );
  for (const { code, tickets } of candidates) {
    for (const { token } of tickets) {
      const view = await lookUp(code, token);
      if (view?.gallery === key && view.you === view.owner) return { code, token };
    }
  }
  return null;
}

/**
 * Saves the answer so as to ask only once: a request counts as presence at the table, or
 * against the limit on wrong codes if the table is gone.
 * @param {string} code
 * @param {string} token
 */
async function lookUp(code, token) {
  try {
    const view = await call("GET", `api/tables/${code}`, undefined, { token });
    saveGalleryKey(code, view.gallery);
    return view;
  } catch (/** @type {any} */ error) {
    if (error.code === "unknown_token") dropTicket(code, token);
    if (error.code === "no_table") markMissing(code);
    return null;
  }
}
