// The review of any game. The address holds the game, so it can be reloaded and sent on.

import { enter, loadFrame, showFrame } from "../../web/shell/finished/frame.js";
import { showPage } from "../../web/shell/page.js";
import { t } from "../../web/shell/text.js";
import { mountReview } from "./review.js";
import { callEngine, positionsOf } from "./study.js";
import { createImport, gameInHash, hashOf } from "./transfer.js";

/** @param {HTMLElement} root */
export async function openReview(root) {
  await loadFrame();
  let shown = new AbortController();

  const importer = createImport(async (source) => {
    const { text } = await callEngine("export", await callEngine("import", source));
    enter(hashOf(text));
  });

  async function follow() {
    shown.abort();
    shown = new AbortController();
    const { signal } = shown;
    showPage(root, t("shiho/study.review"), importer.node);
    const text = gameInHash();
    if (!text) return;
    importer.suggest(text);
    try {
      const line = await callEngine("import", { text });
      const positions = await positionsOf(line);
      if (signal.aborted) return;
      mountReview(showFrame(root, t("shiho/study.import")).content, line, positions, signal);
    } catch (error) {
      importer.complain(error);
    }
  }

  addEventListener("popstate", follow);
  await follow();
}
