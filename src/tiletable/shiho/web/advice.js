// In the lobby: whether the set-up is the recommended one, and a warning of a poor one.

import { loadJson } from "../../web/shell/assets.js";
import { button, h, setText } from "../../web/shell/dom.js";
import { language, t } from "../../web/shell/text.js";
import { boardInWords } from "./setup.js";

/** @import { LobbyView } from "./server" */

export const SIZES = [3, 4, 5, 6, 7];
const BOARD = /** @type {const} */ (["size", "diagonals", "elements"]);
const ONE_DOT_TILES = 3;
// A little beyond what a recommended set-up may have, since balance.json is a small sample.
const LOPSIDED_SHARE = 1.5;
const DRAWISH_RATE = 0.2;

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** @type {Record<string, number[]>} how medium bots' games ended: the draws, then wins by turn */
let balance = {};

export async function loadAdvice() {
  balance = await loadJson("shiho/web/balance.json");
}

/**
 * @param {LobbyView["options"]} options
 * @param {number} count of players
 */
export function warningOf({ size, diagonals, elements }, count) {
  const ends = balance[`${count}x${elements} on ${size}${diagonals ? " diagonals" : ""}`];
  if (count > 2 && size * size <= ONE_DOT_TILES * count)
    return t("shiho.advice.crowded", { count });
  if (!ends) return "";
  const [draws, ...wins] = ends;
  const [most, decided] = [Math.max(...wins), wins.reduce((sum, won) => sum + won)];
  const drawn = draws / (draws + decided);
  if (drawn > DRAWISH_RATE) return t("shiho.advice.drawish", { share: percent.format(drawn) });
  if (most * count <= LOPSIDED_SHARE * decided) return "";
  const share = percent.format(most / (draws + decided));
  return t("shiho.advice.lopsided", { place: wins.indexOf(most) + 1, share });
}

/**
 * @param {import("../../web/shell/types.js").Table<LobbyView>} table
 * @returns {import("../../web/shell/fields.js").Field<LobbyView>}
 */
export function adviceField(table) {
  function follow() {
    const automatic = [...new Set([...table.view.options.automatic, ...BOARD, "draw_rounds"])];
    return table.actAsHost({ type: "options", options: { automatic, repetition: true } });
  }
  const verdict = h("p", { class: "muted" });
  const warning = h("p", { class: "notice hide-empty" });
  const restore = button(t("shiho.advice.use"), follow);
  return {
    node: h(
      "div",
      { class: "stack" },
      h("div", { class: "stack", role: "status" }, verdict, warning),
      restore,
    ),
    update({ options, state: { recommended, players }, limits }) {
      const count = Math.min(Math.max(players.length, limits.min_players), limits.max_players);
      const sameBoard = BOARD.every((name) => options[name] === recommended[name]);
      // Repetition is recommended for any number of players, so the server need not follow it.
      const follows =
        sameBoard && options.draw_rounds === recommended.draw_rounds && options.repetition;
      const key = follows ? "shiho.advice.followed" : "shiho.advice.recommended";
      const rounds = t("shiho.setup.draw_rounds", { count: Number(recommended.draw_rounds) });
      const setup = [boardInWords(recommended), rounds, t("shiho.setup.repetition")].join(" · ");
      setText(verdict, t(key, { count, setup }));
      setText(warning, sameBoard || count < players.length ? "" : warningOf(options, count));
      restore.hidden = follows || !table.may("options");
    },
  };
}
