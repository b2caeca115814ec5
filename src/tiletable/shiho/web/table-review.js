// The review of the game that a table has just finished.

import { button, fill } from "../../web/shell/dom.js";
import { childController } from "../../web/shell/lifetime.js";
import { t } from "../../web/shell/text.js";
import { mountReview } from "./review.js";
import { loadStudy, positionsOf } from "./study.js";

/**
 * @param {HTMLElement} root
 * @param {ReturnType<typeof import("./stage.js").createStage>} stage
 * @param {import("./server").View} view
 * @param {import("./scene.js").Player[]} seated
 * @param {AbortSignal} signal
 */
export async function reviewAtTable(root, stage, view, seated, signal) {
  const players = seated.map((player, seat) => ({ ...player, seat }));
  const { size, diagonals, draw_rounds } = view.options;
  const moves = view.state.moves ?? [];
  const line = { size, diagonals, draw_rounds, players: players.length, moves };
  const [positions] = await Promise.all([positionsOf(line), loadStudy()]);
  if (!stage.node.isConnected) return;
  const review = childController(signal);
  const back = button(t("shiho/study.back_to_table"), () => {
    review.abort();
    fill(root, stage.node);
    stage.focusBoard();
  });
  mountReview(root, line, positions, players, back, review.signal);
}
