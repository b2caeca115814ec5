// A table's rules in words.

import { t } from "../../web/shell/text.js";

/** @typedef {import("./server").View["options"]} Options */

const BETWEEN = "\u00a0· ";

/** @param {Options["clock"]} clock */
export function clockInWords(clock) {
  if (!clock) return t("shiho.option.no_clock");
  const { days, seconds = 0, increment = 0 } = clock;
  if (days) return t("shiho.setup.days", { count: days });
  const bank = seconds % 60 ? `${seconds}\u00a0s` : `${seconds / 60}\u00a0min`;
  return increment ? `${bank}\u00a0+\u00a0${increment}\u00a0s` : bank;
}

/** @param {Pick<Options, "size" | "diagonals" | "elements">} options */
export const boardInWords = ({ size, diagonals, elements }) =>
  [
    `${size}×${size}`,
    elements > 1 && t("shiho.setup.two_elements"),
    t(diagonals ? "shiho.setup.diagonals" : "shiho.setup.no_diagonals"),
  ]
    .filter(Boolean)
    .join(BETWEEN);

/** @param {Options} options */
const moveClockInWords = ({ move_seconds: seconds, stand_ins }) =>
  seconds && t(stand_ins ? "shiho.setup.move_or_random" : "shiho.setup.move_or_lose", { seconds });

/** @param {Options} options */
export const rulesInForce = (options) =>
  [
    boardInWords(options),
    options.draw_rounds && t("shiho.setup.draw_rounds", { count: options.draw_rounds }),
    options.repetition && t("shiho.setup.repetition"),
    options.clock ? clockInWords(options.clock) : moveClockInWords(options),
    options.open_stacks && t("shiho.option.open_stacks"),
  ]
    .filter(Boolean)
    .join(BETWEEN);
