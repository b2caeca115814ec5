// The game's entries in the menu of the bar.

import { hostMenu } from "../../tangram/web/stage/menu.js";
import { timersEntry } from "../../tangram/web/stage/timers.js";
import { confirmed } from "../../web/shell/dialog.js";
import { t } from "../../web/shell/text.js";
import { timers } from "./options.js";
import { voiceEntries } from "./reveal/voice.js";

/** @import { Table } from "./types.js" */

/**
 * The reveal moves on while the host decides, so the action names the step as it is by then.
 * @param {Table} table
 */
async function skipReveal(table) {
  const [question, detail] = [t("telephone.menu.skip_question"), t("telephone.menu.skip_detail")];
  const isSure = await confirmed(question, t("telephone.menu.skip"), detail);
  const { state, at } = table.view;
  if (isSure && state.step === "reveal") table.actAsHost({ type: "skip", at });
}

/** @param {Table} table */
function hostEntries(table) {
  const { step, timers: pace } = table.view.state;
  const quick = {
    label: t(pace.quick_reveal ? "telephone.menu.quick_off" : "telephone.menu.quick_on"),
    run: () => table.actAsHost({ type: "set_timers", quick_reveal: !pace.quick_reveal }),
  };
  const skip = { label: t("telephone.menu.skip"), run: () => skipReveal(table) };
  const detail = t("telephone.menu.end_detail");
  if (step === "reveal") return hostMenu(table, [quick, skip], detail, { hasPace: false });
  return hostMenu(table, step === "favourite" ? [] : [timersEntry(table, timers()), quick], detail);
}

/** @param {Table} table */
export const menu = (table) => [...voiceEntries(table), ...hostEntries(table)];
