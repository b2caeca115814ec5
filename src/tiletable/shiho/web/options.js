// The lobby's options, and its warning of a board that is too small.

import { h, setText } from "../../web/shell/dom.js";
import { choiceField, toggleField } from "../../web/shell/fields.js";
import { t } from "../../web/shell/text.js";

/** @import { LobbyView } from "./server" */

const SIZES = [3, 4, 5, 6, 7];
const ONE_DOT_TILES = 3;

/** @returns {import("../../web/shell/fields.js").Field<LobbyView>} */
function sizeWarning() {
  const words = h("span");
  const notice = h("p", { class: "notice" }, words);
  return {
    node: h("div", { role: "status" }, notice),
    update({ options, state, limits }) {
      const count = state.players.length;
      const size = SIZES.find((side) => side > 3 && side * side >= ONE_DOT_TILES * count) ?? 7;
      notice.hidden = options.size >= size || count > limits.max_players;
      const key = count <= 2 ? "shiho.too_small.solved" : "shiho.too_small.crowded";
      setText(words, notice.hidden ? "" : t(key, { count, size }));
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
  const sizes = SIZES.map((size) => [size, `${size}×${size}`]);
  const rounds = [10, 20, 30, 50, 100].map((count) => [count, t("shiho.option.rounds", { count })]);
  const clocks = [10, 20, 30, 60, 120].map((count) => [
    count,
    t("shiho.option.seconds", { count }),
  ]);
  return [
    choiceField(table, { name: "size", label: t("shiho.option.size"), choices: sizes }),
    sizeWarning(),
    choiceField(table, {
      ...option("move_seconds"),
      choices: [[null, t("shiho.option.no_clock")], ...clocks],
    }),
    choiceField(table, {
      ...option("draw_rounds"),
      choices: [...rounds, [null, t("shiho.option.never")]],
    }),
    toggleField(table, option("diagonals")),
    toggleField(table, option("open_stacks")),
  ];
}
