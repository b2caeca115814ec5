// The game's entries in the menu of the bar.

import { hostMenu } from "../../../tangram/web/stage/menu.js";
import { buildTimer, timerChoices, timersEntry } from "../../../tangram/web/stage/timers.js";
import { t } from "../../../web/shell/text.js";
import { boardEntries } from "./board.js";
import { hidingEntries } from "./review.js";

const TO_BUILD = [60, 90, 120, 180, 240, 300, 600, 900, null];
const TO_VOTE = [20, 30, 45, 60, 90, null];

export const timers = () => [
  buildTimer(TO_BUILD),
  {
    name: "vote_seconds",
    label: t("challenge.option.vote_seconds"),
    choices: timerChoices(TO_VOTE),
  },
];

/** @param {import("../types.js").Table} table */
export function menu(table) {
  if (table.view.status !== "playing") return [];
  const { task, lesson } = table.view.options;
  const used = task === "outlines" || lesson ? timers().slice(0, 1) : timers();
  const own = [...boardEntries(table), ...hidingEntries(table), timersEntry(table, used)];
  return hostMenu(table, own, t("challenge.end_detail"));
}
