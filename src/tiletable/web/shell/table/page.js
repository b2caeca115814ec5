// /t/CODE and /t/CODE/screen: finds out who we are at this table, and shows what follows from that.

import { link, Refusal } from "../api.js";
import { loadStyle } from "../assets.js";
import { fetchView } from "../connection/channel.js";
import { openTable } from "../connection/handle.js";
import { sendLeftovers } from "../connection/saved-actions.js";
import { h } from "../dom.js";
import { showPage, showProblem } from "../page.js";
import { nap } from "../recovery.js";
import { settleEntry } from "../seat-requests.js";
import {
  addTicket,
  arriveAfresh,
  dropTicket,
  heldTickets,
  holdTickets,
  isWatching,
} from "../seats.js";
import { explain, loadText, t } from "../text.js";
import { toast } from "../toast.js";
import { tokenInAddress } from "./invite.js";
import { join } from "./join.js";
import { showRoom } from "./mount.js";
import { takeSeatAskedFor } from "./reclaim.js";

/** @typedef {import("../types.js").View} View */

/**
 * @param {HTMLElement} root
 * @param {string[]} pathParts
 */
export async function open(root, [, typedCode, suffix]) {
  const code = typedCode.toUpperCase();
  await Promise.all([
    loadText("shell/table"),
    loadText("shell/refusals"),
    loadStyle("web/shell/table/table.css"),
  ]);
  if (new URLSearchParams(location.search).has("new")) {
    arriveAfresh(code);
    history.replaceState(null, "", location.pathname + location.hash);
  }
  // A link that differs only in its fragment loads no new page.
  addEventListener("hashchange", () => tokenInAddress() === null || location.reload());
  try {
    const notice = await followHostLink(root, code);
    if (suffix === "screen") await showScreen(root, code);
    else await takePart(root, code, notice);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status !== 404) return showProblem(root, code, explain(error));
    dropTicket(code);
    showProblem(root, t("shell/table.no_table"), t("shell/refusals.no_table"));
  }
}

/**
 * Takes the seat whose token is in the address, and takes the token out of the address.
 * @param {HTMLElement} root
 * @param {string} code
 * @returns {Promise<string>} what to say if the link is dead
 */
async function followHostLink(root, code) {
  const token = tokenInAddress();
  if (token === null) return "";
  try {
    const view = token && (await look(root, { code, token, screen: false }));
    if (!view) return t("shell/table.host_link_dead");
    addTicket(code, { seat: Number(view.you), token });
    return "";
  } finally {
    history.replaceState(null, "", location.pathname);
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {string} notice
 */
async function takePart(root, code, notice) {
  for (;;) {
    await patiently(root, () => settleEntry(code));
    const asked = takeSeatAskedFor(code);
    const held = heldTickets(code).length;
    const places = await heldPlaces(root, code, false);
    if (places.length > 0) {
      const tickets = places.map(({ ticket }) => ticket);
      holdTickets({ code, game: places[0].view.game, tickets });
      if (notice) toast(notice, { bad: true });
      await stay(root, openTable(places, false));
      notice = t("shell/table.seat_lost");
      continue;
    }
    if (held > 0) notice ||= t("shell/table.seat_lost");
    const view = await look(root, { code, token: null, screen: false });
    if (view && isWatching(code)) {
      if (notice) toast(notice, { bad: true });
      await stay(root, openTable([{ ticket: null, view }], false));
    } else {
      await join(root, code, view, notice, asked);
    }
    notice = "";
  }
}

/**
 * With spectators off, a shared screen still opens in a browser that holds a seat.
 * @param {HTMLElement} root
 * @param {string} code
 */
async function showScreen(root, code) {
  for (;;) {
    const view = await look(root, { code, token: null, screen: true });
    const [place] = view ? [{ ticket: null, view }] : await heldPlaces(root, code, true);
    if (place) {
      await stay(root, openTable([place], true));
    } else {
      const seat = h("a", { class: "button primary", href: link(`t/${code}`) }, t("shell.join"));
      showProblem(root, t("shell/table.private"), t("shell/table.private_detail"), seat);
      await nap(3000);
    }
  }
}

/**
 * Shows the table until the server sends us away.
 * @param {HTMLElement} root
 * @param {ReturnType<typeof openTable>} table
 */
async function stay(root, table) {
  const leave = showRoom(root, table);
  const refusal = await new Promise((resolve) => table.on("closed", resolve));
  leave();
  if (refusal.status !== 401 && refusal.status !== 403) throw refusal;
}

/**
 * The seats that this browser holds and the server still knows.
 * @param {HTMLElement} root
 * @param {string} code
 * @param {boolean} screen
 */
async function heldPlaces(root, code, screen) {
  const places = [];
  for (const ticket of heldTickets(code)) {
    const view = await look(root, { code, token: ticket.token, screen });
    if (view) places.push({ ticket, view });
    else dropTicket(code, ticket.token);
  }
  return places;
}

/**
 * The caller's view, or null if it may have none.
 * @param {HTMLElement} root
 * @param {import("../connection/channel.js").Caller} caller
 * @returns {Promise<View | null>}
 */
const look = (root, caller) =>
  patiently(root, async () => {
    // First, so that the screens open on a view that has them.
    await sendLeftovers(caller);
    return fetchView(caller);
  }).catch((error) => {
    if (error.status === 401 || error.status === 403) return null;
    throw error;
  });

/**
 * Waits for a server that is away.
 * @template T
 * @param {HTMLElement} root
 * @param {() => Promise<T>} request
 */
async function patiently(root, request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Refusal) || !error.transient) throw error;
      showPage(root, t("shell/table.reconnecting"), explain(error)).classList.add("problem");
      await nap(error.status === 429 ? 5000 : 1000);
    }
  }
}
