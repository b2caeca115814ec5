// The rules in a few moves, each made by the learner.

import { loadJson } from "../../web/shell/assets.js";
import { button, fill, h } from "../../web/shell/dom.js";
import { askToPlayBots, loadSheets } from "../../web/shell/home/start.js";
import { linkButton, setTitle } from "../../web/shell/page.js";
import { play } from "../../web/shell/sound.js";
import { t } from "../../web/shell/text.js";
import { toastError } from "../../web/shell/toast.js";
import { namelessPlayers, sceneOf, squareOf } from "./scene.js";
import { createStage } from "./stage.js";
import { extended, positionAfter } from "./study.js";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} moves those that lead to its position
 * @property {string} [answer] without one, any move will do; one that wins always does
 * @property {boolean} [marked] whether the answer's square is shown from the start
 */

/** @param {HTMLElement} root */
export async function openLesson(root) {
  setTitle(t("shiho/study.lesson"));
  /** @type {{size: number, steps: Step[]}} */
  const { size, steps } = await loadJson("shiho/web/lesson.json");
  const lines = steps.map(({ moves }) => ({ size, players: 2, moves: moves.match(/\S+/g) ?? [] }));
  /** @type {import("./scene.js").Position[]} */
  const starts = [];
  // One at a time, so that a class that opens the lesson together does not fill the server's queue.
  for (const line of lines) starts.push(await positionAfter(line));
  await loadSheets("shiho");
  const players = namelessPlayers(2);
  const stage = createStage(root, (move) => answer(move), "shiho-lesson");
  let index = 0;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {string} detail
   * @param {string} [sent]
   */
  const show = (scene, detail, sent) =>
    stage.show({ ...scene, stacks: undefined }, players, {
      headline: t(`shiho/study.${steps[index].name}.title`),
      detail,
      aside: t("shiho/study.lesson_step", { number: index + 1, count: steps.length }),
      note: (seat) => (seat === 0 ? t("shiho.note.you") : ""),
      sent,
    });

  /** @param {{missed?: boolean, sent?: string}} [how] */
  function ask({ missed = false, sent } = {}) {
    const { name, answer = "", marked } = steps[index];
    const square = squareOf(answer);
    const scene = sceneOf(lines[index], starts[index]);
    if (!sent) scene.legal = starts[index].legal;
    if (marked || missed) scene.marks = { [square]: "good" };
    show(scene, t(`shiho/study.${missed ? "lesson_miss" : `${name}.task`}`, { square }), sent);
    fill(stage.panel);
  }

  function goTo(/** @type {number} */ step) {
    index = step;
    ask();
    stage.focusBoard();
  }

  /** @param {string} move */
  async function answer(move) {
    const step = steps[index];
    ask({ sent: move });
    const line = extended(lines[index], move);
    const position = await positionAfter(line).catch(toastError);
    if (!position) return ask();
    const asked = !step.answer || move === step.answer;
    const won = position.winner === 0;
    if (!asked && !won) {
      play("wrong");
      return ask({ missed: true });
    }
    const square = squareOf(step.answer ?? move);
    const key = asked ? `${step.name}.done` : "lesson_won";
    show(sceneOf(line, position), t(`shiho/study.${key}`, { square }));
    if (won) play("win");
    const isLast = index + 1 === steps.length;
    const ways = isLast
      ? nextLinks()
      : [button(t("shiho/study.lesson_next"), () => goTo(index + 1), "primary")];
    if (!asked) ways.push(button(t("shiho/study.lesson_try", { square }), () => goTo(index)));
    const outlook = isLast && h("p", { class: "shiho-note" }, t("shiho/study.lesson_two"));
    fill(stage.panel, outlook, h("div", { class: "shiho-buttons" }, ways));
    ways[0].focus();
  }

  ask();
}

/** @returns {HTMLElement[]} */
const nextLinks = () => [
  button(t("shiho/study.lesson_play"), () => askToPlayBots("shiho", "easy"), "primary"),
  linkButton(t("shiho/study.puzzles"), "shiho/puzzles"),
  linkButton(t("shiho/study.lesson_rules"), "rules/shiho"),
];
