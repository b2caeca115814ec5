// Who is at the table, and what the host can do about each of them.

import { avatar, nameTag } from "../avatar.js";
import { askText, confirmed, openMenu } from "../dialog.js";
import { h, keyed, redrawn, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { NAME_LENGTH } from "../seats.js";
import { t } from "../text.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").Seat} Seat */
/** @typedef {import("../types.js").MenuEntry} MenuEntry */

/**
 * @param {import("../types.js").View} view
 * @param {Seat["role"][]} roles
 */
export const seatsIn = ({ seats }, ...roles) =>
  [...seats.keys()].filter((number) => !seats[number].left && roles.includes(seats[number].role));

/**
 * @param {Table} table
 * @returns {{node: HTMLElement, update: () => void}}
 */
export function createRoster(table) {
  const players = group("players");
  const audience = group("audience");
  const node = h("div", { class: "roster stack" }, players.node, audience.node);
  /** @type {WeakMap<Element, (...facts: any[]) => void>} */
  const painters = new WeakMap();

  /** @param {number} number */
  function createRow(number) {
    const row = h("li", { class: "person" });
    const paint = redrawn(
      row,
      (/** @type {Seat} */ seat, /** @type {string} */ notes, editable) => [
        avatar(seat, number),
        h("span", { class: "person-words" }, nameTag(seat.name), notes && h("small", null, notes)),
        Boolean(editable) &&
          iconButton("more", t("shell-table.manage", { name: seat.name }), () =>
            openMenu(
              seat.name,
              seatEntries(table, number),
              h("p", { class: "muted" }, t("shell-table.seat_is", { number: number + 1 })),
            ),
          ),
      ],
    );
    painters.set(row, paint);
    return row;
  }

  /**
   * @param {Element} row
   * @param {number} number
   */
  function updateRow(row, number) {
    const seat = table.view.seats[number];
    const editable = seatEntries(table, number).length > 0;
    painters.get(row)?.({ ...seat, connected: true }, notesOn(table, number), editable);
  }

  function update() {
    const { view } = table;
    const guests = seatsIn(view, "audience");
    const seated = seatsIn(view, "player", "presenter");
    const count = seatsIn(view, "player").length;
    setText(players.heading, t("shell-table.players", { count, most: view.limits.max_players }));
    setText(audience.heading, t("shell-table.audience", { count: guests.length }));
    audience.node.hidden = guests.length === 0;
    players.node.classList.toggle("full", count >= view.limits.max_players);
    keyed(players.list, seated, Number, createRow, updateRow);
    keyed(audience.list, guests, Number, createRow, updateRow);
  }

  return { node, update };
}

/** @param {string} kind */
function group(kind) {
  const heading = h("h2");
  const list = h("ul", { class: "plain-list" });
  return { heading, list, node: h("div", { class: `roster-${kind}` }, heading, list) };
}

/**
 * @param {Table} table
 * @param {number} number
 */
function notesOn({ view, localSeats }, number) {
  const seat = view.seats[number];
  const mine = localSeats.length > 1 ? t("shell-table.this_device") : t("shell-table.you");
  const notes = [
    number === view.host && t("shell-table.host"),
    seat.role === "presenter" && t("shell-table.not_playing"),
    localSeats.includes(number) && mine,
    seat.bot && t(`shell.level.${seat.level}`),
    !seat.bot && !seat.connected && !localSeats.includes(number) && t("shell-table.away"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/**
 * @param {Table} table
 * @param {number} number
 * @returns {MenuEntry[]}
 */
function seatEntries(table, number) {
  const { view, isHost } = table;
  const { name, bot, role } = view.seats[number];
  const act = (/** @type {string} */ type, fields = {}) =>
    table.act({ type, seat: number, ...fields }, { seat: isHost ? Number(view.host) : number });

  const rename = async () => {
    const field = { label: t("shell-table.name"), value: name, maxlength: NAME_LENGTH };
    const wanted = await askText(name, { ...field, yes: t("shell-table.rename") });
    if (wanted !== null) act("rename", { name: wanted });
  };
  const kick = async () => {
    const question = t("shell-table.kick_question", { name });
    if (bot || (await confirmed(question, t("shell-table.kick")))) act("kick");
  };
  const mayMove =
    !bot && view.status !== "playing" && (isHost || table.localSeats.includes(number));
  const moveTo = (/** @type {Seat["role"]} */ to, /** @type {string} */ label) =>
    mayMove && role !== to && { label, run: () => act("set_role", { role: to }) };
  const other = isHost && number !== view.host;

  return [
    isHost && { label: t("shell-table.rename"), run: rename },
    moveTo("player", t("shell-table.to_players")),
    view.limits.max_audience > 0 && moveTo("audience", t("shell-table.to_audience")),
    number === view.host && moveTo("presenter", t("shell-table.to_presenter")),
    other && !bot && { label: t("shell-table.hand_host"), run: () => act("hand_host") },
    other && { label: t("shell-table.kick"), run: kick, danger: true },
  ].filter((entry) => entry !== false);
}
