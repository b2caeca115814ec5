// What a table can do when a game is over.

import { button, h, renderOnChange } from "./dom.js";
import { pickGame } from "./table/game-picker.js";
import { t } from "./text.js";

/**
 * The host's buttons, or who is waited for. It follows the table by itself.
 * @param {import("./types.js").Table} table
 * @param {AbortSignal} signal
 * @param {() => string} [rematchLabel]
 */
export function afterGame(table, signal, rematchLabel = () => t("shell.rematch")) {
  const node = h("div", { class: "after-game row centre" });
  const send = (/** @type {import("./types.js").Action} */ action) => () =>
    table.actAsHost({ ...action, at: table.view.at });
  const draw = renderOnChange(node, (mayRematch, mayLeave, outlook) => {
    if (!mayRematch) return h("p", { class: "muted" }, String(outlook));
    const rematch = button(rematchLabel(), send({ type: "rematch" }), "primary");
    if (!mayLeave) return rematch;
    const other = button(t("shell.other_game"), () => pickGame(table));
    return [rematch, other, button(t("shell.to_lobby"), send({ type: "lobby" }))];
  });
  const update = () => {
    const { seats, host } = table.view;
    const outlook =
      host === null
        ? t("shell/table.host_left")
        : t("shell.host_decides", { name: seats[host].name });
    draw(table.may("rematch"), table.may("lobby"), outlook, rematchLabel());
  };
  table.on("view", update, signal);
  update();
  return node;
}
