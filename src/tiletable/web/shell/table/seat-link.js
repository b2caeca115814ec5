// A seat's private link. Its token is in the fragment, which a browser sends to no server.

import { openDialog, openMenu } from "../dialog.js";
import { button, h } from "../dom.js";
import { GAMES } from "../games.js";
import { icon } from "../icons.js";
import { addTicket, saveVisit, ticketsFor } from "../seats.js";
import { createShare } from "../share.js";
import { listed, loadText, t } from "../text.js";
import { toastError } from "../toast.js";
import { moveSeatHere } from "./device.js";

/** @import { Ticket } from "../seats.js" */
/** @import { Table, View } from "../types.js" */

/**
 * @param {Table} table
 * @param {string} title
 */
export async function openSeatLinks({ view, localSeats }, title) {
  await loadText("shell/seat");
  if (document.querySelector("dialog[open]")) return; // A second tap, while this was loading.
  const tickets = ticketsFor(view.code).filter(({ seat }) => localSeats.includes(seat));
  if (tickets.length === 1) return showLink(view, tickets[0], title);
  const entries = tickets.map((ticket) => {
    const { name } = view.seats[ticket.seat];
    return { label: name, run: () => showLink(view, ticket, t("shell/seat.link_of", { name })) };
  });
  openMenu(title, entries);
}

/**
 * The link itself is shown only on request, as this screen may be projected.
 * @param {View} view
 * @param {Ticket} ticket
 * @param {string} title
 */
function showLink({ code, owner, seats }, { seat, token }, title) {
  const onclick = () => {
    const share = createShare(`t/${code}#seat=${token}`, signal);
    reveal.replaceWith(share);
    detail.remove(); // A small phone has no room for both.
  };
  const reveal = button([icon("eye"), t("shell/seat.show")], onclick, "primary");
  const detail = h("p", null, t("shell/seat.detail"));
  const { name } = seats[seat];
  const warning =
    seat === owner ? t("shell/seat.host_warning", { name }) : t("shell/seat.warning", { name });
  const { signal } = openDialog(title, detail, h("p", { class: "notice" }, warning), reveal);
}

/**
 * Takes the seat of a link that was opened. A seat that the browser holds already stays its own.
 * @param {View} view the linked seat's
 * @param {string} token
 * @param {number[]} held the seats that this tab plays
 */
export async function takeLinkedSeat(view, token, held) {
  if (await keepTicket(view, token, held)) await moveSeatHere(view, token).catch(toastError);
}

/**
 * @param {View} view
 * @param {string} token
 * @param {number[]} held
 * @returns {Promise<boolean>} false if the person would rather stay who they are
 */
async function keepTicket({ code, game, you, seats }, token, held) {
  const ticket = { seat: Number(you), token };
  const others = held.filter((seat) => seat !== you);
  const { sharesDevice } = GAMES[game];
  const isKnown = sharesDevice && held.includes(ticket.seat);
  if (others.length === 0 || isKnown) {
    addTicket(code, ticket);
    return true;
  }

  await loadText("shell/seat");
  const who = { name: seats[ticket.seat].name, names: listed(others.map((n) => seats[n].name)) };
  // Only players take turns on a device.
  const mayShare = sharesDevice && seats[ticket.seat].role === "player";
  const choice = mayShare ? await askHowToPlay(who) : "tab";
  if (choice === "share") addTicket(code, ticket);
  if (choice === "tab") saveVisit({ code, game, tickets: [ticket] });
  return choice === "share" || choice === "tab";
}

/** @param {{name: string, names: string}} who */
async function askHowToPlay(who) {
  const choice = (/** @type {string} */ value, kind = "") =>
    button(t(`shell/seat.choice.${value}`, who), () => dialog.node.close(value), kind);
  const dialog = openDialog(
    t("shell/seat.link_of", who),
    h("p", null, t("shell/seat.held", who)),
    choice("tab", "primary"),
    choice("share"),
    choice("stay"),
  );
  await dialog.closed;
  return dialog.node.returnValue;
}
