// Another line from a position of the review: one player's moves against the bot's.

import { button, fill, h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";
import { toastError } from "../../web/shell/toast.js";
import { describeLastMove, sceneOf } from "./scene.js";
import { callEngine, headlineOf, extended, pauseBeforeReply, positionAfter } from "./study.js";

/** @typedef {{line: import("./scene.js").Line, position: import("./scene.js").Position}} Spot */

/**
 * Takes over the stage until `stop`.
 * @param {ReturnType<typeof import("./stage.js").createStage>} stage
 * @param {Spot} start
 * @param {readonly import("./scene.js").Player[]} players
 * @param {() => void} leave
 */
export function spar(stage, start, players, leave) {
  const me = start.position.turn;
  /** @type {Spot[]} where each of my moves was made */
  const earlier = [];
  let now = start;
  let busy = false;
  // Incremented to discard the responses that are still pending.
  let attempt = 0;

  /** @param {string} [sent] */
  function show(sent) {
    const scene = sceneOf(now.line, now.position);
    const mine = scene.turn === me;
    undo.disabled = earlier.length === 0;
    stage.show({ ...scene, legal: mine && !busy ? now.position.legal : [] }, players, {
      headline: mine ? t("shiho.your_turn") : headlineOf(scene, players),
      detail: describeLastMove(scene, players),
      aside: t("shiho/study.trying", { name: players[me].name }),
      note: (seat) => (seat === me ? t("shiho.note.you") : t("shiho.note.stand_in")),
      sent,
    });
  }

  function takeBack() {
    attempt += 1;
    busy = false;
    now = earlier.pop() ?? start;
    show();
  }

  /** @param {string} move */
  async function playRound(move) {
    const current = attempt;
    const line = extended(now.line, move);
    let next = { line, position: await positionAfter(line) };
    while (current === attempt) {
      now = next;
      const { over, turn, legal } = now.position;
      busy = !over && (turn !== me || legal[0] === "pass");
      show();
      if (!busy) return;
      const [reply] = await Promise.all([callEngine("move", now.line), pauseBeforeReply()]);
      next = { line: extended(next.line, reply.move), position: reply.position };
    }
  }

  /** @param {string} move */
  function move(move) {
    const current = attempt;
    earlier.push(now);
    busy = true;
    show(move);
    playRound(move).catch((error) => {
      if (current !== attempt) return;
      toastError(error);
      takeBack();
    });
  }

  const undo = button(t("shiho.take_back"), takeBack);
  const back = button(t("shiho/study.back_to_game"), leave);
  fill(stage.panel, h("div", { class: "shiho-buttons" }, undo, back));
  show();
  return { move, show, stop: () => (attempt += 1) };
}
