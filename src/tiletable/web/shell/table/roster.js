// Who is at the table, and what the host can do about each of them.

import { openMenu } from "../dialog.js";
import { h, keyed, renderOnChange, setText } from "../dom.js";
import { avatar, iconButton, nameTag } from "../icons.js";
import { t } from "../text.js";
import { seatEntries } from "./seat-menu.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").Seat} Seat */

/**
 * @param {import("../types.js").View} view
 * @param {Seat["role"][]} roles
 */
export const seatsIn = ({ seats }, ...roles) =>
  [...seats.keys()].filter((number) => !seats[number].left && roles.includes(seats[number].role));

/** @param {import("../types.js").View} view */
const seatsLeft = ({ seats }) =>
  [...seats.keys()].filter((number) => seats[number].left && !seats[number].bot);

/**
 * @param {Table} table
 * @param {{withLeavers?: boolean}} [options] whose names are still in the games that they played
 * @returns {{node: HTMLElement, update: () => void}}
 */
export function createRoster(table, { withLeavers = false } = {}) {
  const players = group("players");
  const audience = group("audience");
  const leavers = group("leavers");
  const node = h("div", { class: "roster stack" }, players.node, audience.node, leavers.node);
  /** @type {WeakMap<Element, (...facts: any[]) => void>} */
  const painters = new WeakMap();

  /** @param {number} number */
  function createRow(number) {
    const row = h("li", { class: "person" });
    const paint = renderOnChange(
      row,
      (/** @type {Seat} */ seat, /** @type {string} */ notes, editable) => [
        avatar(seat, number),
        h("span", { class: "person-words" }, nameTag(seat.name), notes && h("small", null, notes)),
        Boolean(editable) &&
          iconButton("more", t("shell/table.manage", { name: seat.name }), () =>
            openMenu(
              seat.name,
              seatEntries(table, number),
              h("p", { class: "muted" }, t("shell/table.seat_is", { number: number + 1 })),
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
    setText(players.heading, t("shell/table.players", { count, most: view.limits.max_players }));
    const onlookers = { count: guests.length };
    setText(
      audience.heading,
      view.limits.max_audience > 0
        ? t("shell/table.audience", onlookers)
        : t("shell/table.sitting_out", onlookers),
    );
    const gone = withLeavers && table.may("rename") ? seatsLeft(view) : [];
    setText(leavers.heading, t("shell/table.leavers", { count: gone.length }));
    leavers.node.hidden = gone.length === 0;
    audience.node.hidden = guests.length === 0;
    players.node.classList.toggle("full", count >= view.limits.max_players);
    keyed(players.list, seated, Number, createRow, updateRow);
    keyed(audience.list, guests, Number, createRow, updateRow);
    keyed(leavers.list, gone, Number, createRow, updateRow);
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
  if (seat.left) return t("shell/table.seat_is", { number: number + 1 });
  const mine = localSeats.length > 1 ? t("shell/table.this_device") : t("shell/table.you");
  const notes = [
    number === view.owner && t("shell/table.host"),
    number === view.host && number !== view.owner && t("shell/table.stand_in"),
    seat.role === "presenter" && t("shell/table.not_playing"),
    localSeats.includes(number) && mine,
    seat.bot && t(`shell.level.${seat.level}`),
    !seat.bot && !seat.connected && !localSeats.includes(number) && t("shell/table.away"),
  ];
  return notes.filter(Boolean).join(" · ");
}
