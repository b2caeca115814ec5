// The lobby's options.

import { h } from "../../web/shell/dom.js";
import { choiceField, fieldGroup, toggleField } from "../../web/shell/fields.js";
import { t } from "../../web/shell/text.js";
import { adviceField, SIZES } from "./advice.js";
import { clockInWords } from "./setup.js";

/** @import { LobbyView } from "./server" */
/** @typedef {import("../../web/shell/fields.js").Field<LobbyView>} Field */

const BANKS = [
  [1, 2],
  [3, 2],
  [5, 5],
  [10, 10],
  [20, 15],
].map(([minutes, increment]) => ({ seconds: 60 * minutes, increment }));
const CLOCKS = [null, ...BANKS, ...[1, 2, 3, 7, 14].map((days) => ({ days }))];

/**
 * @param {(view: LobbyView) => boolean} applies
 * @param {Field} field
 * @returns {Field}
 */
function onlyIf(applies, field) {
  const { node, update } = fieldGroup(h("div"), [field]);
  return {
    node,
    update(view) {
      node.hidden = !applies(view);
      update(view);
    },
  };
}

/** @param {import("../../web/shell/types.js").Table<LobbyView>} table */
export function optionFields(table) {
  const option = (/** @type {string} */ name) => ({
    name,
    label: t(`shiho.option.${name}`),
    hint: t(`shiho.option.${name}_hint`),
  });
  /** @type {<T>(binding: {name: string, label: string}, values: T[], describe: (value: T) => string) => Field} */
  const choice = (binding, values, describe) =>
    choiceField(table, { ...binding, describe, choices: values.map((v) => [v, describe(v)]) });
  /** @type {(key: string, none: string) => (count: number | null) => string} */
  const counted = (key, none) => (count) =>
    count === null ? t(`shiho.option.${none}`) : t(`shiho.option.${key}`, { count });
  const games = (/** @type {number} */ count) => t("shiho.option.game_count", { count });

  return [
    adviceField(table),
    choice({ name: "size", label: t("shiho.option.size") }, SIZES, (size) => `${size}×${size}`),
    onlyIf(({ state }) => state.players.length <= 2, choice(option("elements"), [1, 2], String)),
    toggleField(table, option("diagonals")),
    choice(option("clock"), CLOCKS, clockInWords),
    onlyIf(
      ({ options }) => options.clock === null,
      choice(option("move_seconds"), [null, 10, 20, 30, 60, 120], counted("seconds", "no_clock")),
    ),
    onlyIf(({ options }) => !options.clock?.days, toggleField(table, option("stand_ins"))),
    choice(option("games"), [1, 2, 3, 4, 5, 6, 7, 10], games),
    choice(option("draw_rounds"), [10, 20, 30, 50, 100, null], counted("rounds", "never")),
    toggleField(table, option("repetition")),
    toggleField(table, option("open_stacks")),
  ];
}
