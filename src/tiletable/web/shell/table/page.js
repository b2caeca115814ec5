// /t/CODE and /t/CODE/screen: finds out who we are at this table, and shows what follows from that.

import { Refusal } from "../api.js";
import { loadStyle } from "../assets.js";
import { fetchView } from "../connection/fetch-view.js";
import { sendSavedActions } from "../connection/saved-actions.js";
import { linkButton, showPage, showProblem } from "../page.js";
import { isFailedLoad, sleep } from "../recovery.js";
import { settleRequest, takeSeatAskedFor } from "../seat-requests.js";
import {
  dropTicket,
  isWatching,
  markMissing,
  saveVisit,
  startAsNewcomer,
  ticketsFor,
} from "../seats.js";
import { explain, loadText, t } from "../text.js";
import { toast } from "../toast.js";
import { join } from "./join.js";

/** @import { View } from "../types.js" */

class TableClosed extends Error {}

/** Null if the address has no token, and "" if it has one that cannot be right. */
function tokenInAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  return token === null || /^[\w-]{1,128}$/.test(token) ? token : "";
}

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
    startAsNewcomer(code);
    history.replaceState(null, "", location.pathname + location.hash);
  }
  // A link that differs only in its fragment loads no new page.
  addEventListener("hashchange", () => tokenInAddress() === null || location.reload());
  try {
    const notice = await followSeatLink(root, code);
    if (suffix === "screen") await showScreen(root, code);
    else await showTable(root, code, notice);
  } catch (error) {
    if (error instanceof TableClosed) {
      return showProblem(root, t("shell/table.closed"), t("shell/table.closed_detail"));
    }
    if (!(error instanceof Refusal)) throw error;
    if (error.status !== 404) return showProblem(root, code, explain(error));
    markMissing(code);
    showProblem(root, t("shell/table.no_table"), t("shell/refusals.no_table"));
  }
}

/**
 * Takes the seat whose token is in the address, and takes the token out of the address.
 * @param {HTMLElement} root
 * @param {string} code
 * @returns {Promise<string>} what to say if the link is dead
 */
async function followSeatLink(root, code) {
  const token = tokenInAddress();
  if (token === null) return "";
  try {
    const view = token && (await loadView(root, { code, token, screen: false }));
    if (!view) return t("shell/table.seat_link_dead");
    const held = (await loadOwnSeats(root, code, false)).map(({ ticket }) => ticket.seat);
    await (await import("./seat-link.js")).takeLinkedSeat(view, token, held);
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
async function showTable(root, code, notice) {
  for (;;) {
    await withRetry(root, () => settleRequest(code));
    const asked = takeSeatAskedFor(code);
    const held = ticketsFor(code).length;
    const ownSeats = await loadOwnSeats(root, code, false);
    if (ownSeats.length > 0) {
      const tickets = ownSeats.map(({ ticket }) => ticket);
      saveVisit({ code, game: ownSeats[0].view.game, tickets });
      if (notice) toast(notice, { bad: true });
      await showUntilClosed(root, ownSeats, false);
      notice = t("shell/table.seat_lost");
      continue;
    }
    if (held > 0) notice ||= t("shell/table.seat_lost");
    const view = await loadView(root, { code, token: null, screen: false });
    if (view && isWatching(code)) {
      if (notice) toast(notice, { bad: true });
      await showUntilClosed(root, [{ ticket: null, view }], false);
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
    const view = await loadView(root, { code, token: null, screen: true });
    const [ownSeat] = view ? [{ ticket: null, view }] : await loadOwnSeats(root, code, true);
    if (ownSeat) {
      await showUntilClosed(root, [ownSeat], true);
    } else {
      const seat = linkButton(t("shell.join"), `t/${code}`, { primary: true });
      showProblem(root, t("shell/table.private"), t("shell/table.private_detail"), seat);
      await sleep(3000);
    }
  }
}

/**
 * Shows the table until it is closed, or the server rejects this caller.
 * @param {HTMLElement} root
 * @param {Parameters<typeof import("../connection/handle.js").openTable>[0]} seats
 * @param {boolean} screen
 */
async function showUntilClosed(root, seats, screen) {
  // The join form does without these.
  const [{ openTable }, { mountTable }] = await Promise.all([
    import("../connection/handle.js"),
    import("./mount.js"),
  ]);
  const table = openTable(seats, screen);
  const shown = new AbortController();
  mountTable(root, table, shown.signal);
  if (table.localSeats.length > 0) {
    import("./reminders.js")
      .then(({ mountReminders }) => mountReminders(root, table, shown.signal))
      .catch((error) => isFailedLoad(error) || console.error(error)); // Play needs none of it.
  }
  /** @type {Refusal | null} */
  const refusal = await new Promise((resolve) => {
    table.on("closed", resolve);
    table.on("view", () => table.view.closed && resolve(null));
  });
  shown.abort();
  table.close();
  if (!refusal) throw new TableClosed();
  if (refusal.status !== 401 && refusal.status !== 403) throw refusal;
}

/**
 * The seats that this browser holds and the server still knows.
 * @param {HTMLElement} root
 * @param {string} code
 * @param {boolean} screen
 */
async function loadOwnSeats(root, code, screen) {
  const ownSeats = [];
  for (const ticket of ticketsFor(code)) {
    const view = await loadView(root, { code, token: ticket.token, screen });
    if (view) ownSeats.push({ ticket, view });
    else dropTicket(code, ticket.token);
  }
  return ownSeats;
}

/**
 * The caller's view, or null if it may have none. Throws TableClosed.
 * @param {HTMLElement} root
 * @param {import("../connection/channel.js").Caller} caller
 * @returns {Promise<View | null>}
 */
const loadView = (root, caller) =>
  withRetry(root, async () => {
    // First, so that the screens open on a view that has them.
    await sendSavedActions(caller);
    const view = await fetchView(caller);
    if (view.closed) throw new TableClosed();
    return view;
  }).catch((error) => {
    if (error.closed) throw new TableClosed();
    if (error.status === 401 || error.status === 403) return null;
    throw error;
  });

/**
 * Retries for as long as the server is unreachable or busy.
 * @template T
 * @param {HTMLElement} root
 * @param {() => Promise<T>} request
 */
async function withRetry(root, request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Refusal) || !error.transient) throw error;
      showPage(root, t("shell/table.reconnecting"), explain(error)).classList.add("problem");
      await sleep(error.status === 429 ? 5000 : 1000);
    }
  }
}
