// The game's options in the lobby.

import { buildTimer, timerChoices } from "../../tangram/web/stage/timers.js";
import { h, setText } from "../../web/shell/dom.js";
import { choiceField, toggleField } from "../../web/shell/fields.js";
import { t } from "../../web/shell/text.js";
import { wordFields } from "../../words/web/word-options.js";

/** @import { LobbyView } from "./server" */

const LINKS = [3, 5, 7, 9, 11, 15, 21, 30];
const WRITE_SECONDS = [20, 30, 45, 60, 90, 120, null];
const LONG_MINUTES = 30;

export const timers = () => [
  buildTimer(),
  {
    name: "write_seconds",
    label: t("telephone.option.write_seconds"),
    choices: timerChoices(WRITE_SECONDS),
  },
];

/** @param {LobbyView} view */
function adviceOnLinks({ state: { turns, minutes }, options }) {
  if (options.links !== null && options.links > turns) {
    return t("telephone.option.capped", { turns });
  }
  return minutes > LONG_MINUTES ? t("telephone.option.long") : "";
}

/**
 * @param {import("../../web/shell/types.js").Table<LobbyView>} table
 * @returns {import("../../web/shell/fields.js").Field<LobbyView>[]}
 */
export function optionFields(table) {
  const described = (/** @type {string} */ name) => ({
    name,
    label: t(`telephone.option.${name}`),
    hint: t(`telephone.option.${name}_hint`),
  });
  const choices = [[null, t("telephone.option.auto")], ...LINKS.map((n) => [n, String(n)])];
  const advice = h("p", { class: "notice hide-empty" });
  return [
    choiceField(table, { ...described("links"), choices }),
    {
      node: advice,
      update: (view) => setText(advice, table.may("options") ? adviceOnLinks(view) : ""),
    },
    ...timers().map((timer) => choiceField(table, timer)),
    toggleField(table, described("quick_reveal")),
    ...wordFields(table),
    toggleField(table, { ...described("approve"), ownerOnly: true }),
  ];
}
