// The host picks the party's next game.

import { loadStyle } from "../assets.js";
import { confirmed, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { cardText, loadCard, posterOf } from "../game-card.js";
import { GAMES, initialOptions } from "../games.js";
import { t } from "../text.js";

/** @import { Table } from "../types.js" */

/** @param {Table} table */
export async function pickGame(table) {
  const others = Object.keys(GAMES).filter((game) => game !== table.view.game);
  await Promise.all([...others.map(loadCard), loadStyle("web/shell/table/game-picker.css")]);
  if (document.querySelector(".game-choices")) return; // A second tap, while that was loading.
  const dialog = openDialog(t("shell.other_game"));
  const { number } = table.view;
  // It would hide a game that somebody else has begun.
  table.on("view", (view) => view.number === number || dialog.close(), dialog.signal);

  /** @param {string} game */
  function choice(game) {
    const onclick = () => {
      dialog.close();
      switchTo(table, game);
    };
    const words = h(
      "span",
      null,
      h("b", { class: "fit" }, GAMES[game].title),
      h("small", null, cardText(game, "facts")),
      h("span", { class: "muted" }, cardText(game, "pitch")),
    );
    const poster = posterOf(game, dialog.signal);
    poster.classList.add("thumbnail");
    return h("button", { class: "game-choice", onclick }, poster, words);
  }
  dialog.body.append(h("div", { class: "game-choices stack" }, others.map(choice)));
}

/**
 * @param {Table} table
 * @param {string} game
 */
async function switchTo(table, game) {
  const yes = t("shell/table.switch_to", { title: GAMES[game].title });
  const abandons = table.view.status === "playing";
  if (abandons && !(await confirmed(t("shell/table.abandon_question"), yes))) return;
  const initial_options = initialOptions(game);
  table.actAsHost({ type: "lobby", game, initial_options, reseat: true, carry_options: true });
}
