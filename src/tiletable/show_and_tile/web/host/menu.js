// The game's entries in the menu of the bar.

import { hidingEntry } from "../../../tangram/web/stage/mat-wall.js";
import { hostMenu } from "../../../tangram/web/stage/menu.js";
import { controlsStep } from "../../../tangram/web/stage/moderation.js";
import { timersEntry } from "../../../tangram/web/stage/timers.js";
import { confirmed } from "../../../web/shell/dialog.js";
import { t } from "../../../web/shell/text.js";
import { inTurn } from "../sharing/turns.js";
import { createRoundWall } from "../stage/pictures.js";
import { timers } from "./timers.js";

/** @import { Table, View } from "../types.js" */

/**
 * Asks first, as switching to real tiles clears the mat.
 * @param {Table} table
 */
async function useCardboard(table) {
  const { state, you, at } = table.view;
  const action = { type: "use_cardboard", cardboard: true };
  const onTheirWay = table.pending.some(({ type }) => type === "place" || type === "arrange");
  if (!onTheirWay && !state.mats[you ?? 0].tiles.length) return void table.act(action);
  const question = t("show-and-tile.use_cardboard_question");
  const detail = t("show-and-tile.use_cardboard_detail");
  if (await confirmed(question, t("show-and-tile.use_cardboard"), detail, { isTransient: true })) {
    table.act({ ...action, at });
  }
}

/**
 * @param {Table} table
 * @returns {import("../../../web/shell/types.js").MenuEntry[]}
 */
export function menu(table) {
  /** @type {View} */
  const { status, state, options, you } = table.view;
  if (status !== "playing") return [];
  /** @type {import("../../../web/shell/types.js").MenuEntry[]} */
  const entries = [];
  const builds = table.localSeats.length === 1 && inTurn(state).includes(you ?? -1);
  if (options.real_tiles && builds && ["choose", "build"].includes(state.step)) {
    const cardboard = !state.cardboard.includes(you ?? -1);
    entries.push({
      label: cardboard ? t("show-and-tile.use_cardboard") : t("show-and-tile.use_screen"),
      run: () =>
        cardboard ? useCardboard(table) : table.act({ type: "use_cardboard", cardboard }),
    });
  }
  const quick = !state.timers.quick_reveal;
  const forHost = [
    timersEntry(table, timers()),
    {
      label: t(`show-and-tile.quick_reveal_${quick ? "on" : "off"}`),
      run: () => table.actAsHost({ type: "set_timers", quick_reveal: quick }),
    },
  ];
  if (controlsStep(table) && state.step !== "choose" && state.step !== "favourite") {
    const inRound = (/** @type {View} */ view) =>
      view.status === "playing" && view.state.round === state.round;
    forHost.unshift(hidingEntry(table, createRoundWall, inRound));
  }
  return [...entries, ...hostMenu(table, forHost, t("show-and-tile.end_detail"))];
}
