// An outline on the mat, with hints and no timer.
import { mountEditor } from "../../../tangram/web/editor/editor.js";
import { openHints } from "../../../tangram/web/editor/outline.js";
import { button, h, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { listen } from "../../../web/shell/lifetime.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { toast, toastError } from "../../../web/shell/toast.js";
import { coloursOf } from "./collections.js";
import { askForHint, createJudge } from "./judge.js";
import { linkAcross, linkUp } from "./navigation.js";
import { FRESH, nextUnsolved, saveAttempt, saveSolved, sheetOf } from "./progress.js";

/** @import { Collection, Entry } from "./collections.js" */

/** Where an outline stands in its collection. @param {Collection} collection @param {Entry} entry */
function placeOf({ entries, title, isBook }, entry) {
  if (entry.day !== undefined) return t("challenge/book.today");
  if (entries.length === 1) return t("challenge/book.shared");
  return t("challenge/book.place", {
    section: isBook ? t(`challenge/book.section.${entry.outline.grade}`) : title,
    number: entries.indexOf(entry) + 1,
    total: entries.length,
  });
}

/** @param {Collection} collection @param {Entry} entry @param {HTMLElement} offline */
function heading(collection, entry, offline) {
  const props = (/** @type {string} */ label) => ({
    class: "icon-button",
    "aria-label": label,
    title: label,
  });
  const kicker = h("span", { class: "editor-kicker one-line" }, placeOf(collection, entry));
  const next = nextUnsolved(collection.entries, entry);
  const mayPass = next && next !== entry && entry.day === undefined;
  return h(
    "div",
    { class: "editor-task book-task row spread" },
    collection.entries.length > 1 &&
      linkUp(collection.path, props(t("challenge/book.contents")), icon("book")),
    offline,
    h(
      "div",
      null,
      kicker,
      h("h1", { class: "editor-word one-line", dir: "auto" }, entry.outline.name),
    ),
    mayPass && linkAcross(next.path, props(t("challenge/book.pass")), icon("next")),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Collection} collection
 * @param {Entry} entry
 * @param {() => void} finish called once it is solved, here or in another tab
 * @param {AbortSignal} signal
 */
export function mountSolving(root, collection, entry, finish, signal) {
  const { rings, pieces } = entry.outline;
  let attempt = sheetOf(entry).attempt ?? FRESH;
  let hinting = false;

  const offline = h("p", { class: "book-offline hide-empty", role: "status" });
  const editor = mountEditor(root, {
    head: heading(collection, entry, offline),
    action: button([icon("help"), t("challenge/book.hint")], hint),
    colours: coloursOf(entry),
    pieces,
    onEdit: (tiles) => change({ tiles }),
    signal,
  });
  const { mat } = editor;
  const judge = createJudge(
    entry,
    mat,
    {
      onSolved(tiles) {
        saveSolved(entry, { ...attempt, tiles });
        if (!signal.aborted) finish();
      },
      onWaiting: (waiting) => setText(offline, waiting ? t("challenge/book.offline") : ""),
    },
    signal,
  );

  function show() {
    editor.setOutline({ rings, hints: attempt.hints });
    judge();
  }

  /** @param {Partial<typeof attempt>} news */
  function change(news) {
    attempt = { ...attempt, ...news };
    saveAttempt(entry, attempt);
    show();
  }

  async function hint() {
    if (mat.outline && openHints(mat.outline, mat.tiles).length)
      return toast(t("tangram.hint.ghost"));
    if (hinting) return;
    hinting = true;
    const hints = await askForHint(entry, attempt).catch(toastError);
    hinting = false;
    if (!hints?.length || signal.aborted) return;
    play("lift");
    change({ hints, hintsTaken: attempt.hintsTaken + 1 });
  }

  function followOtherTabs() {
    const sheet = sheetOf(entry);
    if (sheet.solved && !sheet.attempt) return finish();
    if (JSON.stringify(sheet.attempt ?? FRESH) === JSON.stringify(attempt)) return;
    attempt = sheet.attempt ?? FRESH;
    mat.adopt(attempt.tiles);
    show();
  }

  listen(window, "storage", followOtherTabs, signal);
  listen(window, "pageshow", followOtherTabs, signal);
  mat.reset(attempt.tiles);
  show();
}
