// Positions with a forced win. The engine defends as well as it can, and any winning move counts.

import { button, fill, h, set } from "../../web/shell/dom.js";
import { iconButton } from "../../web/shell/icons.js";
import { setTitle } from "../../web/shell/page.js";
import { play } from "../../web/shell/sound.js";
import { readStorage, writeStorage } from "../../web/shell/storage.js";
import { t } from "../../web/shell/text.js";
import { toastError } from "../../web/shell/toast.js";
import { describeLastMove, namelessPlayers, sceneOf, squareOf } from "./scene.js";
import { createStage } from "./stage.js";
import { callEngine, extended, moveInWords, pauseBeforeReply, positionAfter } from "./study.js";

/** @typedef {import("./server").PuzzleView & {attempt: string[]}} Puzzle */

/** @returns {number[]} */
const solved = () => readStorage("shiho.solved", []);

/** @param {Puzzle} puzzle */
const lineOf = ({ players, size, diagonals, draw_rounds, moves, attempt }) =>
  extended({ players, size, diagonals, draw_rounds, moves }, ...attempt);

/**
 * @param {number} number
 * @param {string[]} attempt
 * @returns {Promise<Puzzle>}
 */
async function ask(number, attempt = []) {
  const answer = await callEngine("puzzle", { number, attempt });
  const moves = answer.reply ? [...attempt, answer.reply] : attempt;
  const stuck = answer.status === "open" && answer.position.legal[0] === "pass";
  return stuck ? ask(number, [...moves, "pass"]) : { ...answer, attempt: moves };
}

/** @param {Puzzle} puzzle */
function headlineOf({ status, number, count }) {
  if (status === "open") return t("shiho/study.puzzle", { number: number + 1, count });
  return t(`shiho/study.puzzle_${status}`);
}

/** @param {HTMLElement} root */
export async function openPuzzles(root) {
  setTitle(t("shiho/study.puzzles"));
  const wanted = Number(location.hash.slice(1)) - 1;
  const first = Number.isInteger(wanted) && wanted >= 0 ? wanted : readStorage("shiho.puzzle", 0);
  let puzzle = await ask(first).catch(() => ask(0));
  let beforeMove = puzzle;
  // Incremented to discard the responses that are still pending.
  let visit = 0;

  const stage = createStage(root, (move) => answer(move).catch(giveUp));
  const hint = button(t("shiho/study.hint"), () => show({ hinted: true }));
  const retry = button(t("shiho/study.retry"), () => settle(beforeMove), "primary");
  const onward = button(t("shiho/study.next_puzzle"), () => go(puzzle.number + 1), "primary");
  const chooser = h("select", {
    class: "input",
    "aria-label": t("shiho/study.choose_puzzle"),
    onchange: () => go(chooser.selectedIndex),
  });
  const previous = iconButton("back", t("shiho/study.previous_puzzle"), () =>
    go(puzzle.number - 1),
  );
  const skip = iconButton("next", t("shiho/study.skip_puzzle"), () => go(puzzle.number + 1));
  for (const step of [previous, skip]) set(step, { "data-repeatable": true });
  fill(
    stage.panel,
    h("div", { class: "shiho-steps" }, previous, chooser, skip, hint, retry, onward),
  );

  /** @param {{hinted?: boolean, waiting?: boolean, sent?: string}} [how] */
  function show({ hinted = false, waiting = false, sent } = {}) {
    const { status, solver, win_in, attempt, position } = puzzle;
    const players = namelessPlayers(puzzle.players);
    const scene = sceneOf(lineOf(puzzle), position);
    const open = status === "open" && !waiting;
    const count = Math.ceil((win_in - attempt.length) / puzzle.players);
    const told = [attempt.length > 0 && describeLastMove(scene, players)];
    if (open) {
      scene.legal = position.legal;
      told.push(t("shiho/study.puzzle_task", { count, name: players[solver].name }));
    }
    if (hinted && puzzle.hint) {
      scene.marks = { [squareOf(puzzle.hint)]: "good" };
      told.push(t("shiho/study.hint_is", { move: moveInWords(puzzle.hint) }));
    }
    stage.show(scene, players, {
      headline: headlineOf(puzzle),
      detail: told.filter(Boolean).join(" "),
      aside: t("shiho/study.solved_count", { count: solved().length }),
      note: (seat) => (seat === solver ? t("shiho.note.you") : ""),
      sent,
    });
    hint.hidden = status !== "open";
    hint.disabled = waiting;
    retry.hidden = status !== "wrong";
    onward.hidden = status !== "solved";
  }

  /** @param {Puzzle} next */
  function settle(next) {
    const fromPanel = [retry, onward].some((pressed) => pressed === document.activeElement);
    puzzle = next;
    if (next.status === "solved")
      writeStorage("shiho.solved", [...new Set([...solved(), next.number])]);
    writeStorage("shiho.puzzle", next.status === "solved" ? next.number + 1 : next.number);
    history.replaceState(null, "", `${location.pathname}#${next.number + 1}`);
    const done = new Set(solved());
    const option = (/** @type {number} */ n) =>
      h("option", { selected: n === next.number }, `${n + 1}${done.has(n) ? " ✓" : ""}`);
    fill(chooser, [...Array(next.count).keys()].map(option));
    show();
    if (next.status !== "open") play(next.status === "solved" ? "win" : "wrong");
    if (fromPanel) stage.focusBoard();
  }

  /** @param {unknown} error */
  function giveUp(error) {
    toastError(error);
    settle(beforeMove);
  }

  /** @param {string} move */
  async function answer(move) {
    const current = visit;
    const attempt = [...puzzle.attempt, move];
    beforeMove = puzzle;
    show({ waiting: true, sent: move });
    const [position, next] = await Promise.all([
      positionAfter(extended(lineOf(puzzle), move)),
      ask(puzzle.number, attempt),
    ]);
    if (current === visit && next.reply) {
      puzzle = { ...puzzle, attempt, position };
      show({ waiting: true });
      await pauseBeforeReply();
    }
    if (current === visit) settle(next);
  }

  async function go(/** @type {number} */ number) {
    const current = (visit += 1);
    const next = await ask((number + puzzle.count) % puzzle.count).catch(giveUp);
    if (next && current === visit) settle((beforeMove = next));
  }

  settle(puzzle);
}
