// The timers that the host sets, in the lobby and during a game.

import { buildTimer, timerChoices } from "../../../tangram/web/stage/timers.js";
import { t } from "../../../web/shell/text.js";

/** @returns {import("../../../tangram/web/stage/timers.js").Timer[]} */
export const timers = () => [
  buildTimer(),
  {
    name: "guess_seconds",
    label: t("show-and-tile.option.guess_seconds"),
    choices: [["auto", t("show-and-tile.auto")], ...timerChoices()],
  },
];
