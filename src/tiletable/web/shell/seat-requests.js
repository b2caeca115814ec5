// Asking the server for a seat. The token is made here and kept before it is sent, so a seat is
// never lost with the answer that granted it.

import { call } from "./api.js";
import { fetchView } from "./connection/fetch-view.js";
import { addTicket } from "./seats.js";
import { readStorage, writeStorage } from "./storage.js";

/**
 * A request whose outcome is not known yet.
 * @typedef {object} SeatRequest
 * @property {string} token
 * @property {number} [seat] the seat that is claimed; none for a new seat
 * @property {number | null} [claim] its number; null if it was approved before that was known
 */

const TIMEOUT_MS = 10_000;

const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/**
 * @param {string} code
 * @returns {SeatRequest | null}
 */
export const pendingRequest = (code) => readStorage(`entry.${code}`, null);

/**
 * @param {string} code
 * @param {SeatRequest | null} request
 */
const saveRequest = (code, request) => writeStorage(`entry.${code}`, request);

/**
 * @param {string} code
 * @param {import("./seats.js").Ticket} ticket
 */
function acceptSeat(code, ticket) {
  addTicket(code, ticket);
  saveRequest(code, null);
  return ticket;
}

/**
 * Calling it again after a failure takes no second seat.
 * @param {string} code
 * @param {{name: string, role?: string, or_wait?: boolean, fallback_name?: string, avatar?: object}} who
 */
export async function takeSeat(code, who) {
  const claimed = pendingRequest(code)?.seat !== undefined && (await settleRequest(code));
  if (claimed) return claimed;
  const { token } = pendingRequest(code) ?? { token: newToken() };
  saveRequest(code, { token });
  const options = { timeoutMs: TIMEOUT_MS };
  const { seat } = await call("POST", `api/tables/${code}/seats`, { ...who, token }, options);
  return acceptSeat(code, { seat, token });
}

/**
 * Call `settleRequest` first.
 * @param {string} code
 * @param {number} seat
 * @returns {SeatRequest}
 */
export function beginClaim(code, seat) {
  const request = { token: newToken(), seat };
  saveRequest(code, request);
  return request;
}

/**
 * The seat that this tab was asking for when it was reloaded. Reading it clears it.
 * @param {string} code
 * @returns {number | null}
 */
export function takeSeatAskedFor(code) {
  const seat = readStorage(`asking.${code}`, null, "tab");
  writeStorage(`asking.${code}`, null, "tab");
  return seat;
}

/**
 * Sets the request's `claim`. Calling it again makes no second claim.
 * @param {string} code
 * @param {SeatRequest} request
 */
export async function sendClaim(code, request) {
  const options = { timeoutMs: TIMEOUT_MS };
  request.claim ??= (await call("POST", `api/tables/${code}/claims`, request, options)).claim;
}

/**
 * @param {string} code
 * @param {SeatRequest} request
 */
export const withdrawClaim = (code, { claim, token }) =>
  call("DELETE", `api/tables/${code}/claims/${claim}`, undefined, { token, keepalive: true });

/**
 * Holds the seat if the request has won one. Rejects while the server is away.
 * @param {string} code
 * @param {SeatRequest} request
 * @returns {Promise<import("./seats.js").Ticket | "waiting" | null>}
 */
export async function outcomeOf(code, { token }) {
  try {
    const { you } = await fetchView({ code, token, screen: false });
    return acceptSeat(code, { seat: Number(you), token });
  } catch (/** @type {any} */ error) {
    if (error.code === "claim_pending") return "waiting";
    if (error.status === 401) return null;
    throw error;
  }
}

/**
 * Ends the pending request: holds the seat that it has won, or withdraws it if it still waits.
 * Rejects while the server is away, and may then be called again.
 * @param {string} code
 * @returns {Promise<import("./seats.js").Ticket | null>}
 */
export async function settleRequest(code) {
  const request = pendingRequest(code);
  if (!request) return null;
  const outcome = await outcomeOf(code, request);
  if (outcome !== "waiting") {
    // A request for a new seat may still be on its way, so the next one uses the same token.
    if (request.seat !== undefined && pendingRequest(code)?.token === request.token)
      saveRequest(code, null);
    return outcome;
  }
  await sendClaim(code, request);
  await withdrawClaim(code, request).catch((error) => {
    if (error.code !== "no_claim" && error.status !== 401) throw error;
  });
  return settleRequest(code);
}
