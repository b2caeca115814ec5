// The review of any game. The address holds the game, so a review can be reloaded and sent on.

import { showPage } from "../../web/shell/page.js";
import { t } from "../../web/shell/text.js";
import { mountReview } from "./review.js";
import { namelessPlayers } from "./scene.js";
import { button } from "./stage.js";
import { engine, positionsOf } from "./study.js";
import { createImport, gameInHash, hashOf } from "./transfer.js";

/** @param {HTMLElement} root */
export async function openReview(root) {
  /** @type {{destroy: () => void} | undefined} */
  let review;

  const form = createImport(async (text) => {
    const line = await engine("import", { text });
    const another = button(t("shiho/study.import"), () => (location.hash = ""));
    const positions = await positionsOf(line);
    review?.destroy();
    review = mountReview(root, line, positions, namelessPlayers(line.players), another);
    if (gameInHash() !== text) history.pushState(null, "", location.pathname + hashOf(text));
  });

  async function follow() {
    review?.destroy();
    showPage(root, t("shiho/study.review"), form.node);
    const text = gameInHash();
    if (text) await form.attempt(text);
  }

  addEventListener("hashchange", follow);
  await follow();
}
