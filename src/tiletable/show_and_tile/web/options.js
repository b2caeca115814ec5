// The game's options in the lobby.

import { h, setText } from "../../web/shell/dom.js";
import { choiceField, fieldGroup, toggleField } from "../../web/shell/fields.js";
import { seatsIn } from "../../web/shell/table/roster.js";
import { t } from "../../web/shell/text.js";
import { wordFields } from "../../words/web/word-options.js";
import { timers } from "./host/timers.js";

/** @import { LobbyView } from "./server" */

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10];
const MANY_PLAYERS = 7;
/** @type {(keyof LobbyView["options"])[]} */
const ADVANCED = ["pick_words", "hide_mats", "approve", "real_tiles"];

/**
 * Why a list or a pack would go better with the deck mixed in, if it would.
 * @param {LobbyView} view
 */
function adviceOnWords(view) {
  const { word_count: count, rounds, mix_deck: mixed } = view.options;
  const players = seatsIn(view, "player");
  const pictures = players.length * rounds;
  if (mixed) return "";
  if (count > 0 && count < pictures) return t("show-and-tile.option.few_words", { pictures });
  const hasBots = players.some((seat) => view.seats[seat].bot);
  return hasBots ? t("show-and-tile.option.bots_need_deck") : "";
}

/** @param {LobbyView} view */
function adviceOnPace(view) {
  const { rounds, quick_reveal: quick } = view.options;
  const players = seatsIn(view, "player").length;
  if (quick || players < MANY_PLAYERS) return "";
  return t("show-and-tile.option.many_reveals", { pictures: players * rounds });
}

/**
 * @param {import("../../web/shell/types.js").Table<LobbyView>} table
 * @returns {import("../../web/shell/fields.js").Field<LobbyView>[]}
 */
export function optionFields(table) {
  const label = (/** @type {string} */ name) => t(`show-and-tile.option.${name}`);
  const toggle = (/** @type {string} */ name) =>
    toggleField(table, {
      name,
      label: label(name),
      hint: label(`${name}_hint`),
      ownerOnly: name === "approve",
    });

  const rounds = ROUNDS.map((count) => [count, String(count)]);
  const quick = toggle("quick_reveal");
  const suggestion = h("p", { class: "notice hide-empty" });
  const blind = h("p", { class: "notice" }, label("bots_cannot_see"));
  const summary = h("summary", null, t("show-and-tile.option.more"));
  const open = ADVANCED.some((name) => table.view.options[name]);
  return [
    choiceField(table, {
      name: "rounds",
      label: t("tangram/stage.option.rounds"),
      choices: rounds,
    }),
    ...timers().map((timer) => choiceField(table, timer)),
    {
      node: h("div", null, quick.node, suggestion),
      update(view) {
        quick.update(view);
        setText(suggestion, table.may("options") ? adviceOnPace(view) : "");
      },
    },
    ...wordFields(table, adviceOnWords),
    fieldGroup(h("details", { open }, summary), ADVANCED.map(toggle)),
    {
      node: blind,
      update({ options, seats }) {
        blind.hidden = !options.real_tiles || !seats.some(({ bot, left }) => bot && !left);
      },
    },
  ];
}
