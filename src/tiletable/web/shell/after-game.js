// What a table can do when a game is over.

import { h, renderOnChange } from "./dom.js";
import { GAMES } from "./games.js";
import { t } from "./text.js";

/**
 * The host's buttons, or who is waited for. It follows the table by itself while it is on the page.
 * @param {import("./types.js").Table} table
 */
export function afterGame(table) {
  const node = h("div", { class: "after-game row centre" });
  /**
   * @param {string} label
   * @param {import("./types.js").Action} action
   */
  const button = (label, action, className = "button") => {
    const onclick = () => table.actAsHost({ ...action, at: table.view.at });
    return h("button", { class: className, onclick }, label);
  };
  const draw = renderOnChange(
    node,
    (
      /** @type {boolean} */ mayRematch,
      /** @type {boolean} */ mayLeave,
      /** @type {string} */ outlook,
    ) => {
      if (!mayRematch) return h("p", { class: "muted" }, outlook);
      const others = Object.entries(GAMES).filter(([game]) => game !== table.view.game);
      const elsewhere = [
        ...others.map(([game, { title }]) =>
          button(t("shell.play_other", { title }), { type: "lobby", game }),
        ),
        button(t("shell.to_lobby"), { type: "lobby" }),
      ];
      return [
        button(t("shell.rematch"), { type: "rematch" }, "button primary"),
        mayLeave && elsewhere,
      ];
    },
  );
  const update = () => {
    const { seats, host } = table.view;
    const outlook =
      host === null
        ? t("shell/table.host_left")
        : t("shell.host_decides", { name: seats[host].name });
    draw(table.may("rematch"), table.may("lobby"), outlook);
  };
  const off = table.on("view", (view) => (view.status === "over" ? update() : off()));
  update();
  return node;
}
