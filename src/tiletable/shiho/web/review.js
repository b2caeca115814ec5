// A game, move by move, with open stacks and the engine's opinion.

import { button, fill, h, setText } from "../../web/shell/dom.js";
import { iconButton } from "../../web/shell/icons.js";
import { listen, onAbort } from "../../web/shell/lifetime.js";
import { readStorage, writeStorage } from "../../web/shell/storage.js";
import { explain, language, t } from "../../web/shell/text.js";
import { toastError } from "../../web/shell/toast.js";
import { createChart } from "./chart.js";
import { fateOf, moveNumber, playersIn, withResult } from "./kept-game.js";
import { createMoveList } from "./move-list.js";
import { sceneOf, squareOf } from "./scene.js";
import { spar } from "./sparring.js";
import { createStage } from "./stage.js";
import { callEngine, headlineOf } from "./study.js";
import { openExport } from "./transfer.js";
import { describeMistake, describeMove, verdictOf } from "./verdict.js";

/** @import { Line, Position } from "./scene.js" */

const percent = new Intl.NumberFormat(language, { style: "percent" });

/**
 * @param {HTMLElement} root
 * @param {Line} line
 * @param {Position[]} positions the start, and after each move
 * @param {AbortSignal} signal
 * @param {string} [unnamed] what to call a player without a name, if not by their element
 * @returns {(renamed: Line) => void} takes the same game with other names
 */
export function mountReview(root, line, positions, signal, unnamed) {
  const count = line.moves.length;
  // Changed in place, as the move list and a sparring game hold it too.
  const players = playersIn(line, unnamed);
  /** @type {import("./server").Review | undefined} */
  let analysis;
  /** @type {ReturnType<typeof spar> | undefined} */
  let sparring;
  const before = readStorage("shiho.review", { at: "", index: 0 }, "tab");
  let index = before.at === location.href ? Math.min(before.index, count) : count;

  const stage = createStage(root, (move) => sparring?.move(move), "shiho-review");
  const [chart, list] = [createChart(count, seek), createMoveList(line, players, seek)];
  const counter = h("span", { class: "shiho-counter" });
  const steps = h(
    "div",
    { class: "shiho-steps", "data-repeatable": true },
    iconButton("first", t("shiho/study.first"), () => seek(0)),
    iconButton("back", t("shiho/study.back"), () => seek(index - 1)),
    counter,
    iconButton("next", t("shiho/study.next"), () => seek(index + 1)),
    iconButton("last", t("shiho/study.last"), () => seek(count)),
  );
  const verdict = h("div", { class: "shiho-note", role: "status" });
  const tryLine = button(t("shiho/study.try_line"), startSparring, "primary");
  const toText = button(t("shiho/study.export"), () => openExport(line).catch(toastError));
  const buttons = h("div", { class: "shiho-buttons" }, tryLine, toText);
  /** @type {(end: number) => Line} without the tags, which are those of the whole game */
  const lineTo = (end) => ({ ...line, tags: undefined, moves: line.moves.slice(0, end) });

  function show() {
    const played = sceneOf(lineTo(index), positions[index]);
    const { scene, headline, why } =
      index === count
        ? withResult(line, played, players)
        : { scene: played, headline: headlineOf(played, players), why: "" };
    const mistake = analysis?.mistakes.find((found) => found.index === index);
    // Once a game has been given up, what the board promised no longer holds.
    const givenUp = why && !positions[index].over;
    const chances = givenUp ? undefined : analysis?.chances[index].map((c) => percent.format(c));
    const numbers = { number: moveNumber(line, index - 1), count: moveNumber(line, count - 1) };
    let where = index ? t("shiho/study.move_of", numbers) : t("shiho/study.start");
    const move = describeMove(line, index - 1, scene, players);
    // A last move that is somebody's going out is the reason too.
    let detail = why.includes(move) ? why : `${why} ${move}`.trim();
    if (mistake) {
      scene.marks = { [squareOf(mistake.move)]: "bad", [squareOf(mistake.better)]: "good" };
      where = t("shiho/study.before_move", { number: moveNumber(line, index) });
      detail = describeMistake(line, mistake, players);
    }
    /** @param {number} seat */
    const note = (seat) => {
      const fate = index === count && fateOf(line, seat);
      return fate ? t(`shiho.note.${fate}`) : (chances?.[seat] ?? "");
    };
    const name = players[scene.winner ?? scene.turn ?? -1]?.name;
    stage.show(scene, players, { headline, name, detail, note });
    setText(counter, where);
    const odds = chances?.map((chance, seat) => `${players[seat].name} ${chance}`) ?? [];
    chart.point(index, [where, ...odds].join(", "));
    list.point(index);
  }

  function showVerdict() {
    if (!analysis) return;
    const { text, index } = verdictOf(line, analysis, positions[count].line.length > 0, players);
    const showMe = index !== undefined && button(t("shiho/study.show_me"), () => seek(index));
    fill(verdict, h("span", null, text), showMe);
  }

  function seek(/** @type {number} */ wanted) {
    index = Math.max(0, Math.min(count, wanted));
    writeStorage("shiho.review", { at: location.href, index }, "tab");
    show();
  }

  /** Where nobody has a choice, the line starts at the last position where somebody had. */
  function startSparring() {
    while (positions[index].over || positions[index].legal[0] === "pass") index -= 1;
    sparring = spar(stage, { line: lineTo(index), position: positions[index] }, players, () => {
      resume();
      tryLine.focus();
    });
    stage.focusBoard();
  }

  function resume() {
    sparring?.stop();
    sparring = undefined;
    fill(stage.panel, steps, chart.node, verdict, buttons, list.node);
    show();
  }

  async function analyse() {
    fill(verdict, t("shiho/study.thinking"));
    try {
      analysis = await callEngine("review", line);
    } catch (error) {
      return fill(verdict, explain(error), button(t("shiho/study.retry"), analyse));
    }
    chart.draw(analysis, players);
    list.annotate(analysis);
    if (!sparring) show();
    return showVerdict();
  }

  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = /** @type {Element} */ (event.target).closest("input, dialog, [role=grid]");
    if (!step || taken || sparring || event.altKey || event.metaKey) return;
    event.preventDefault();
    seek(index + step);
  }

  listen(document, "keydown", stepByKey, signal);
  onAbort(signal, () => {
    sparring?.stop();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    writeStorage("shiho.review", null, "tab");
  });
  resume();
  steps.querySelectorAll("button")[1].focus({ preventScroll: true });
  analyse();

  return (renamed) => {
    line = renamed;
    players.splice(0, players.length, ...playersIn(line, unnamed));
    showVerdict();
    if (sparring) sparring.show();
    else show();
  };
}
