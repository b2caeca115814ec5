// Asking the server for a seat. The token is made here and kept before it is sent, so a seat is
// never lost with the answer that granted it.

import { call } from "./api.js";
import { fetchView } from "./connection/channel.js";
import { addTicket } from "./seats.js";
import { recall, remember } from "./storage.js";

/**
 * A request whose outcome is not known yet.
 * @typedef {object} Entry
 * @property {string} token
 * @property {number} [seat] the seat that is claimed; none for a new seat
 * @property {number | null} [claim] its number; null if it was approved before that was known
 */

const PATIENCE_MS = 10_000;

const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/**
 * @param {string} code
 * @returns {Entry | null}
 */
export const keptEntry = (code) => recall(`entry.${code}`, null);

/**
 * @param {string} code
 * @param {Entry | null} entry
 */
const keep = (code, entry) => remember(`entry.${code}`, entry);

/**
 * @param {string} code
 * @param {import("./seats.js").Ticket} ticket
 */
function hold(code, ticket) {
  addTicket(code, ticket);
  keep(code, null);
  return ticket;
}

/**
 * Calling it again after a failure takes no second seat.
 * @param {string} code
 * @param {{name: string, role?: string}} who
 */
export async function takeSeat(code, who) {
  const claimed = keptEntry(code)?.seat !== undefined && (await settleEntry(code));
  if (claimed) return claimed;
  const { token } = keptEntry(code) ?? { token: newToken() };
  keep(code, { token });
  const options = { patienceMs: PATIENCE_MS };
  const { seat } = await call("POST", `api/tables/${code}/seats`, { ...who, token }, options);
  return hold(code, { seat, token });
}

/**
 * Settle what is kept first.
 * @param {string} code
 * @param {number} seat
 * @returns {Entry}
 */
export function beginClaim(code, seat) {
  const entry = { token: newToken(), seat };
  keep(code, entry);
  return entry;
}

/**
 * Gives `entry` its number. Calling it again makes no second claim.
 * @param {string} code
 * @param {Entry} entry
 */
export async function sendClaim(code, entry) {
  const options = { patienceMs: PATIENCE_MS };
  entry.claim ??= (await call("POST", `api/tables/${code}/claims`, entry, options)).claim;
}

/**
 * @param {string} code
 * @param {Entry} entry
 */
export const withdrawClaim = (code, { claim, token }) =>
  call("DELETE", `api/tables/${code}/claims/${claim}`, undefined, { token, keepalive: true });

/**
 * Holds the seat if the request has won one. Rejects while the server is away.
 * @param {string} code
 * @param {Entry} entry
 * @returns {Promise<import("./seats.js").Ticket | "waiting" | null>}
 */
export async function outcomeOf(code, { token }) {
  try {
    const { you } = await fetchView({ code, token, screen: false });
    return hold(code, { seat: Number(you), token });
  } catch (/** @type {any} */ error) {
    if (error.code === "claim_pending") return "waiting";
    if (error.status === 401) return null;
    throw error;
  }
}

/**
 * Ends the kept request: holds the seat that it has won, or withdraws it if it still waits.
 * Rejects while the server is away, and may then be called again.
 * @param {string} code
 * @returns {Promise<import("./seats.js").Ticket | null>}
 */
export async function settleEntry(code) {
  const entry = keptEntry(code);
  if (!entry) return null;
  const outcome = await outcomeOf(code, entry);
  if (outcome !== "waiting") {
    // A request for a new seat may still be on its way, so the next one uses the same token.
    if (entry.seat !== undefined && keptEntry(code)?.token === entry.token) keep(code, null);
    return outcome;
  }
  await sendClaim(code, entry);
  await withdrawClaim(code, entry).catch((error) => {
    if (error.code !== "no_claim" && error.status !== 401) throw error;
  });
  return settleEntry(code);
}
