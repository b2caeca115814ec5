// Who is at the table, and what the host can do about each of them.

import { avatar } from "../avatar.js";
import { openMenu } from "../dialog.js";
import { h, renderList, renderOnChange, set, setText } from "../dom.js";
import { iconButton, nameTag } from "../icons.js";
import { t } from "../text.js";
import { seatEntries } from "./seat-menu.js";

/** @import { Seat, Table, View } from "../types.js" */

/**
 * @param {View} view
 * @param {Seat["role"][]} roles
 */
export const seatsIn = ({ seats }, ...roles) =>
  [...seats.keys()].filter((number) => !seats[number].left && roles.includes(seats[number].role));

/** @param {View} view */
const seatsLeft = ({ seats }) =>
  [...seats.keys()].filter((number) => seats[number].left && !seats[number].bot);

/** @typedef {(seat: number) => {node: HTMLElement, update: (seat: Seat) => void}} CreateFace */

/** @type {CreateFace} */
function createBadge() {
  const node = h("span");
  return { node, update: renderOnChange(node, avatar) };
}

/**
 * @param {Table} table
 * @param {object} [options]
 * @param {boolean} [options.withLeavers] whose names are still in the games that they played
 * @param {CreateFace} [options.createFace] what stands beside a name
 * @returns {{node: HTMLElement, update: () => void}}
 */
export function createRoster(table, { withLeavers = false, createFace = createBadge } = {}) {
  const row = (/** @type {number} */ seat) => createRow(table, seat, createFace(seat));
  const players = createGroup("players", row);
  const audience = createGroup("audience", row);
  const leavers = createGroup("leavers", row);
  const node = h("div", { class: "roster stack" }, players.node, audience.node, leavers.node);

  function update() {
    const { view } = table;
    const guests = seatsIn(view, "audience");
    const seated = seatsIn(view, "player", "presenter");
    const count = seatsIn(view, "player").length;
    const gone = withLeavers && table.may("rename") ? seatsLeft(view) : [];
    const onlookers = view.limits.max_audience > 0 ? "audience" : "sitting_out";
    players.show(t("shell/table.players", { count, most: view.limits.max_players }), seated);
    audience.show(t(`shell/table.${onlookers}`, { count: guests.length }), guests);
    leavers.show(t("shell/table.leavers", { count: gone.length }), gone);
    leavers.node.hidden = gone.length === 0;
    audience.node.hidden = guests.length === 0;
    players.node.classList.toggle("full", count >= view.limits.max_players);
  }

  return { node, update };
}

/**
 * @param {string} kind
 * @param {(seat: number) => ReturnType<typeof createRow>} row
 */
function createGroup(kind, row) {
  const heading = h("h2");
  const list = h("ul", { class: "plain-list" });
  const showRows = renderList(list, Number, row);
  return {
    node: h("div", { class: `roster-${kind}` }, heading, list),
    show(/** @type {string} */ title, /** @type {number[]} */ seats) {
      setText(heading, title);
      showRows(seats);
    },
  };
}

/**
 * @param {Table} table
 * @param {number} number
 * @param {ReturnType<CreateFace>} face
 */
function createRow(table, number, face) {
  const seat = () => table.view.seats[number];
  const manage = () => {
    const note = h("p", { class: "muted" }, t("shell/table.seat_is", { number: number + 1 }));
    openMenu(seat().name, seatEntries(table, number), note);
  };
  const words = h("span", { class: "person-words" });
  const more = iconButton("more", "", manage);
  const node = h("li", { class: "person" }, face.node, words);
  const draw = renderOnChange(words, (/** @type {string} */ name, /** @type {string} */ notes) => [
    nameTag(name),
    notes && h("small", null, notes),
  ]);
  function update() {
    const { name, connected } = seat();
    const label = t("shell/table.manage", { name });
    face.update(seat());
    draw(name, notesOn(table, number));
    node.classList.toggle("away", !connected && !table.localSeats.includes(number));
    if (seatEntries(table, number).length === 0) return more.remove();
    if (more.title !== label) set(more, { "aria-label": label, title: label });
    if (!more.parentNode) node.append(more);
  }
  return { node, update };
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
