// Keeps track of this browser's tables, without counting as present at any.

import { call } from "../api.js";
import { markMissing, ticketsFor, updateVisit, visitAt, visits } from "../seats.js";
import { situationOf } from "../situation.js";

/** @import { Visit } from "../seats.js" */
/** @import { View } from "../types.js" */

/**
 * A table in the list. It has no view until the server has answered.
 * @typedef {object} Listed
 * @property {Visit} visit
 * @property {View} [view]
 * @property {import("../situation.js").Situation} [situation]
 * @property {number | null} seconds left on its clock
 */

const TIMEOUT_MS = 15_000;
const LONGEST_WAIT_MS = 3_600_000;

/** @type {Map<string, {view: View, tag: string}>} by token */
const latest = new Map();
/** @type {Set<string>} the tokens that the server has denied since this page was loaded */
const denied = new Set();

/**
 * The seats that a tap on the table would open.
 * @param {Visit} visit
 */
function ticketsOf({ code, tickets }) {
  const [ofThisTab, ofBrowser] = [ticketsFor(code), tickets].map((held) =>
    held.filter(({ token }) => !denied.has(token)),
  );
  return ofThisTab.length > 0 ? ofThisTab : ofBrowser;
}

/**
 * The server limits misses by address, so the wait for another look grows with the absence.
 * @param {Visit} visit
 */
const isDue = ({ missing }) =>
  !missing ||
  Math.abs(Date.now() - missing.last) >= Math.min(missing.last - missing.since, LONGEST_WAIT_MS);

const withTickets = () => visits().filter((visit) => ticketsOf(visit).length > 0);

/** @param {View} [view] */
function secondsOf(view) {
  if (view?.status !== "playing") return null;
  return /** @type {{seconds_left?: number | null}} */ (view.state).seconds_left ?? null;
}

/**
 * A clock, and whether a slow lobby's host is there, change without a new version.
 * @param {View} view
 */
const agesByItself = (view) => secondsOf(view) !== null || (view.slow && view.status === "lobby");

/** Rejects while the server is away. */
export async function refreshTables() {
  const seats = withTickets()
    .filter(isDue)
    .map((visit) => {
      const [{ token }] = ticketsOf(visit);
      const known = latest.get(token);
      return {
        code: visit.code,
        token,
        tag: known && !agesByItself(known.view) ? known.tag : null,
      };
    });
  if (seats.length === 0) return;
  const { glances } = await call("POST", "api/glances", { seats }, { timeoutMs: TIMEOUT_MS });
  for (const [index, { code, token }] of seats.entries()) {
    const { outcome, view, tag } = glances[index];
    if (outcome === "gone") denied.add(token);
    if (!view) continue;
    const before = latest.get(token)?.view;
    if (view.slow !== before?.slow || visitAt(code)?.missing) {
      updateVisit(code, { slow: view.slow, missing: undefined });
    }
    latest.set(token, { view, tag });
  }
  const missed = visits().filter((visit) =>
    seats.some(({ code, token }) => code === visit.code && denied.has(token)),
  );
  for (const visit of missed) if (ticketsOf(visit).length === 0) markMissing(visit.code);
  // A shared device may still hold another seat there.
  if (missed.some((visit) => ticketsOf(visit).length > 0)) await refreshTables();
}

/**
 * Those that wait for this browser come first, by the time left, and finished games last.
 * @returns {Listed[]}
 */
export function listTables() {
  const tables = withTickets().map((visit) => {
    const tickets = ticketsOf(visit);
    const view = latest.get(tickets[0].token)?.view;
    const own = tickets.map(({ seat }) => seat);
    return { visit, view, situation: view && situationOf(view, own), seconds: secondsOf(view) };
  });
  const rank = (/** @type {Listed} */ { view, situation, seconds }) => {
    if (situation?.call) return -1 / (1 + (seconds ?? Number.MAX_SAFE_INTEGER));
    if (situation?.finished) return 2;
    return !view || view.status === "lobby" ? 1 : 0;
  };
  return tables
    .filter(({ visit }) => !visit.missing)
    .filter(
      ({ visit: { removed }, view }) => removed === undefined || removed < (view?.number ?? 0),
    )
    .sort((a, b) => rank(a) - rank(b));
}
