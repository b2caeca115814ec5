// The teacher's page: outlines of their own, and lessons to play with a class, share and print.

import { loadEditor } from "../../../tangram/web/editor/editor.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { set } from "../../../web/shell/dom.js";
import { linkButton, showProblem } from "../../../web/shell/page.js";
import { loadText, t } from "../../../web/shell/text.js";
import { loadBook } from "../book/collections.js";
import { explainImport, importCode } from "./importing.js";
import { showMaker } from "./maker.js";
import { showOverview } from "./overview.js";
import { showPlanner } from "./planner.js";
import { currentRoute, leaveFor } from "./routes.js";
import { watchShelf } from "./shelf.js";

const TEXTS = ["challenge", "challenge/book", "challenge/lessons", "shell/print"];

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function keepLink(root, code, signal) {
  try {
    const { route } = await importCode(code);
    if (!signal.aborted) leaveFor(route);
  } catch (error) {
    if (signal.aborted) return;
    const onward = linkButton(t("challenge/lessons.all"), "challenge/lessons", { primary: true });
    showProblem(root, t("challenge/book.link.broken"), explainImport(error), onward);
  }
}

/** @param {HTMLElement} root */
export async function open(root) {
  await Promise.all([
    loadEditor(),
    loadStyle("challenge/web/lessons/lessons.css"),
    ...TEXTS.map(loadText),
  ]);
  const book = await loadBook();
  let screen = new AbortController();

  function show() {
    screen.abort();
    screen = new AbortController();
    const { signal } = screen;
    const { outline, lesson, add } = currentRoute();
    if (add) return keepLink(root, add, signal);
    if (outline) return showMaker(root, outline, lesson, signal);
    if (lesson) {
      showPlanner(root, book, lesson, signal);
    } else {
      showOverview(root, book);
      watchShelf(() => showOverview(root, book), signal);
    }
    root.scrollTop = 0;
  }

  addEventListener("hashchange", () => {
    // Back may leave a screen while one of its dialogs is open.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    show();
    // The new heading is read out, and the keyboard goes on from there.
    const heading = root.querySelector(".page h1");
    if (heading instanceof HTMLElement)
      set(heading, { tabindex: -1 }).focus({ preventScroll: true });
  });
  await show();
}
