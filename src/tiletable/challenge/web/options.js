// The game's options in the lobby.

import { h } from "../../web/shell/dom.js";
import { choiceField, fieldGroup, toggleField } from "../../web/shell/fields.js";
import { t } from "../../web/shell/text.js";
import { wordFields } from "../../words/web/word-options.js";
import { timers } from "./host/menu.js";
import { lessonField } from "./lessons/field.js";

/** @import { LobbyView } from "./server" */
/** @typedef {import("../../web/shell/fields.js").Field<LobbyView>} Field */
/** @typedef {LobbyView["options"]} Options */

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];
const TASKS = ["outlines", "words", "mixed"];
const GRADES = ["easy", "medium", "hard"];

const hasNoLesson = (/** @type {Options} */ { lesson }) => !lesson;
const usesBook = (/** @type {Options} */ { lesson, task }) => !lesson && task !== "words";
const usesWords = (/** @type {Options} */ { lesson, task }) => !lesson && task !== "outlines";

/**
 * @param {(options: Options) => boolean} applies
 * @param {Field[]} fields
 * @returns {Field}
 */
function shownIf(applies, ...fields) {
  const group = fieldGroup(h("div"), fields);
  return {
    node: group.node,
    update(view) {
      group.node.hidden = !applies(view.options);
      group.update(view);
    },
  };
}

/**
 * @param {import("../../web/shell/types.js").Table<LobbyView>} table
 * @param {AbortSignal} signal
 * @returns {Field[]}
 */
export function optionFields(table, signal) {
  const [building, voting] = timers().map((timer) => choiceField(table, timer));
  const [language, ...words] = wordFields(table);
  const task = choiceField(table, {
    name: "task",
    label: t("challenge.option.task"),
    choices: TASKS.map((name) => [name, t(`challenge.option.task.${name}`)]),
  });
  const rounds = choiceField(table, {
    name: "rounds",
    label: t("tangram/stage.option.rounds"),
    choices: ROUNDS.map((count) => [count, String(count)]),
  });
  const grade = choiceField(table, {
    name: "grade",
    label: t("challenge.option.grade"),
    choices: [
      [null, t("challenge.option.grade.rising")],
      ...GRADES.map((name) => [name, t(`challenge.${name}`)]),
    ],
  });
  const approve = toggleField(table, {
    name: "approve",
    label: t("challenge.option.approve"),
    hint: t("challenge.option.approve_hint"),
    ownerOnly: true,
  });
  return [
    lessonField(table, signal),
    shownIf(hasNoLesson, task, rounds),
    shownIf(usesBook, grade),
    building,
    shownIf(usesWords, voting),
    language,
    shownIf(usesWords, ...words, approve),
  ];
}
