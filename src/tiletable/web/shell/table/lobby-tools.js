// The host's buttons under the lobby's list of people.

import { link } from "../api.js";
import { askText, openMenu } from "../dialog.js";
import { h } from "../dom.js";
import { BOT_LEVELS, GAMES } from "../games.js";
import { icon } from "../icons.js";
import { NAME_LENGTH } from "../seats.js";
import { optionalText, t } from "../text.js";
import { toastError } from "../toast.js";
import { seatsIn } from "./roster.js";
import { bringEveryoneIn, rotatePlayers } from "./rotation.js";

/**
 * @param {import("../types.js").Table} table
 * @returns {{node: HTMLElement, update: () => void}}
 */
export function createTools(table) {
  const { code, game, limits } = table.view;
  /**
   * @param {import("../icons.js").IconName} symbol
   * @param {string} label
   * @param {() => unknown} onclick
   */
  const button = (symbol, label, onclick) =>
    h("button", { class: "button", onclick }, icon(symbol), label);

  const addBot = button("bot", t("shell/table.add_bot"), () => {
    const levels = BOT_LEVELS.map((level) => ({
      label: t(`shell.level.${level}`),
      run: () => table.actAsHost({ type: "add_bot", level }),
    }));
    openMenu(t("shell/table.add_bot"), levels);
  });
  const addLocal = button("plus", t("shell/table.add_local"), async () => {
    const field = { label: t("shell/table.name"), yes: t("shell.join"), maxlength: NAME_LENGTH };
    const name = await askText(t("shell/table.add_local"), field);
    if (name !== null) table.addLocalPlayer(name).catch(toastError);
  });
  const next = optionalText(`${game}.rotate`) || t("shell/table.rotate_players");
  const rotate = button("rotate", next, () => rotatePlayers(table));
  const everyone = button("people", t("shell/table.everyone_plays"), () => bringEveryoneIn(table));
  const screen = { class: "button", href: link(`t/${code}/screen`), target: "_blank" };
  const tv = h("a", screen, icon("tv"), t("shell/table.open_screen"));
  const node = h("div", { class: "row" }, everyone, addBot, rotate, addLocal, tv);

  function update() {
    const room = limits.max_players - seatsIn(table.view, "player").length;
    const onlookers = table.may("set_role") ? seatsIn(table.view, "audience").length : 0;
    node.hidden = !table.isHost;
    addBot.hidden = !table.may("add_bot");
    addLocal.hidden = !GAMES[game].sharesDevice;
    addBot.disabled = addLocal.disabled = room <= 0;
    rotate.hidden = onlookers === 0 || room < 0;
    everyone.hidden = onlookers === 0 || onlookers > room;
  }
  return { node, update };
}
