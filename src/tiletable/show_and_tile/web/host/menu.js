// The game's entries in the menu of the bar.

import { confirmed, openDialog } from "../../../web/shell/dialog.js";
import { h } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { inTurn } from "../sharing/turns.js";
import { createMatWall } from "../stage/mat-wall.js";
import { controlsStep, hasFullControl } from "./moderation.js";
import { openTimers } from "./pace.js";

/** @import { Table, View } from "../types.js" */

/** @param {Table} table */
function openMats(table) {
  const { body, close, signal } = openDialog(t("show-and-tile.hide_a_picture"));
  const wall = createMatWall(table, signal);
  body.append(h("div", { class: "dialog-wall" }, wall.node));
  const { round } = table.view.state;
  const follow = (/** @type {View} */ view) =>
    view.status === "playing" && view.state.round === round ? wall.update(view) : close();
  wall.update(table.view);
  table.on("view", follow, signal);
}

/** @param {Table} table */
async function endEarly(table) {
  const question = t("show-and-tile.end_question");
  if (await confirmed(question, t("show-and-tile.end"), t("show-and-tile.end_detail"))) {
    table.actAsHost({ type: "end" });
  }
}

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
  const { status, state, at, options, you } = table.view;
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
  // While a teacher's pause lasts, a stand-in may do nothing at all.
  if (!table.may("pause")) return entries;
  if (state.seconds_left !== null) {
    const run = () => table.actAsHost({ type: "add_time", at });
    entries.push({ label: t("show-and-tile.add_time"), run });
  }
  // Skipping a review would approve all of it, which only the review's own button may do.
  if (!state.review) {
    entries.push({
      label: t("show-and-tile.skip"),
      run: () => table.actAsHost({ type: "skip", at }),
    });
  }
  if (controlsStep(table) && state.step !== "choose" && state.step !== "favourite") {
    entries.push({ label: t("show-and-tile.hide_a_picture"), run: () => openMats(table) });
  }
  entries.push({ label: t("show-and-tile.change_timers"), run: () => openTimers(table) });
  const quick = !state.timers.quick_reveal;
  entries.push({
    label: t(`show-and-tile.quick_reveal_${quick ? "on" : "off"}`),
    run: () => table.actAsHost({ type: "set_timers", quick_reveal: quick }),
  });
  if (hasFullControl(table)) {
    entries.push({ label: t("show-and-tile.end"), run: () => endEarly(table), danger: true });
  }
  return entries;
}
