// Outlines played alone: /challenge/book, /challenge/today and /challenge/lesson#code.
import { loadEditor } from "../../../tangram/web/editor/editor.js";
import { loadShow } from "../../../tangram/web/show/backdrop.js";
import { link } from "../../../web/shell/api.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { bar } from "../../../web/shell/bar.js";
import { fill } from "../../../web/shell/dom.js";
import { listen } from "../../../web/shell/lifetime.js";
import { linkButton, setTitle, showProblem } from "../../../web/shell/page.js";
import { showFailure } from "../../../web/shell/recovery.js";
import { explain, loadText, t } from "../../../web/shell/text.js";
import { loadBook, loadLesson, todayIn } from "./collections.js";
import { showContents } from "./contents.js";
import { showFinish } from "./finish.js";
import { BrokenLink } from "./link.js";
import { FRESH, saveAttempt, sheetOf } from "./progress.js";
import { mountSolving } from "./solving.js";

/** @import { Collection, Entry } from "./collections.js" */

/** What was loaded, by a lesson's code; the book is under null. @type {Map<string | null, Collection>} */
const collections = new Map();
/** How far each one's contents were scrolled. @type {WeakMap<Collection, number>} */
const scrolled = new WeakMap();

/** @param {string | null} code */
async function collectionOf(code) {
  const collection =
    collections.get(code) ?? (await (code === null ? loadBook() : loadLesson(code)));
  collections.set(code, collection);
  return collection;
}

/** @param {HTMLElement} root @param {string} title @param {string} detail */
const showDeadEnd = (root, title, detail) =>
  showProblem(
    root,
    title,
    detail,
    linkButton(t("challenge/book.title"), "challenge/book", { primary: true }),
  );

/** @param {HTMLElement} root @param {any} error */
function showError(root, error) {
  const title = t("challenge/book.link.broken");
  if (error instanceof BrokenLink)
    showDeadEnd(root, title, t(`challenge/book.link.${error.reason}`));
  else if (error.status === 422) showDeadEnd(root, title, explain(error));
  else showFailure(root, error);
}

/** @param {HTMLElement} root */
export async function open(root) {
  await Promise.all([
    loadEditor(),
    loadShow(),
    loadText("challenge"),
    loadText("challenge/book"),
    loadStyle("challenge/web/book/book.css"),
  ]);
  let screen = new AbortController();

  function nextScreen() {
    screen.abort();
    screen = new AbortController();
    return screen.signal;
  }

  /** @param {Collection} collection @param {AbortSignal} signal */
  function browse(collection, signal) {
    let drawn = "";
    function draw() {
      // Drawing takes the focus, so it needs a reason.
      const facts = JSON.stringify([todayIn(collection), ...collection.entries].map(sheetOf));
      if (facts === drawn) return;
      drawn = facts;
      showContents(root, collection);
      root.scrollTop = scrolled.get(collection) ?? 0;
    }
    draw();
    listen(root, "scroll", () => scrolled.set(collection, root.scrollTop), signal);
    // Another tab may have solved one, or a new day begun.
    listen(window, "storage", draw, signal);
    listen(document, "visibilitychange", draw, signal);
  }

  /** @param {Collection} collection @param {Entry} entry */
  function play(collection, entry, isNews = false) {
    const signal = nextScreen();
    const { solved, attempt } = sheetOf(entry);
    setTitle(entry.outline.name);
    fill(root);
    if (attempt || !solved) {
      return mountSolving(root, collection, entry, () => play(collection, entry, true), signal);
    }
    function again() {
      saveAttempt(entry, FRESH);
      play(collection, entry);
    }
    showFinish(root, collection, entry, { isNews, again });
    // A phone may be picked up on this screen the next day.
    const isStale = () => entry.day !== undefined && entry.day !== todayIn(collection).day;
    listen(document, "visibilitychange", () => isStale() && route(), signal);
  }

  async function route() {
    const signal = nextScreen();
    const [, page, name] = location.pathname.slice(link("").length).split("/");
    const collection = await collectionOf(page === "lesson" ? location.hash.slice(1) : null).catch(
      (error) => void (signal.aborted || showError(root, error)),
    );
    if (!collection || signal.aborted) return;
    const { entries, isBook } = collection;
    const keep = () => location.assign(link(`challenge/lessons#add=${location.hash.slice(1)}`));
    bar.entries = () => (isBook ? [] : [{ label: t("challenge/book.keep"), run: keep }]);
    if (page === "today") return play(collection, todayIn(collection));
    if (!name && entries.length > 1) return browse(collection, signal);
    const entry = isBook ? entries.find(({ key }) => key === name) : entries[Number(name || 1) - 1];
    if (entry) play(collection, entry);
    else showDeadEnd(root, t("shell.no_page"), t("challenge/book.unknown"));
  }

  addEventListener("popstate", route);
  await route();
}
