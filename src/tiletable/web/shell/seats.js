// The seats that this browser holds. A tab keeps to its own, so two tabs can be two players.

import { recall, remember } from "./storage.js";

/** @typedef {{seat: number, token: string}} Ticket */
/** @typedef {{code: string, game: string, tickets: Ticket[], gallery?: string | null}} Visit */

const VISITS_KEPT = 30;

/** @returns {Visit[]} the latest first */
export const visits = () => recall("tables", []);

/**
 * @param {string} code
 * @returns {Ticket[]}
 */
export function heldTickets(code) {
  const shared = visits().find((visit) => visit.code === code)?.tickets ?? [];
  return recall(`seats.${code}`, shared, "tab");
}

/** @param {Visit} visit */
export function holdTickets(visit) {
  const others = visits().filter(({ code }) => code !== visit.code);
  remember(`seats.${visit.code}`, visit.tickets, "tab");
  remember("tables", [visit, ...others].slice(0, VISITS_KEPT));
}

/**
 * @param {string} code
 * @param {Ticket} ticket
 */
export function addTicket(code, ticket) {
  const known = visits().find((visit) => visit.code === code);
  const others = heldTickets(code).filter(({ seat }) => seat !== ticket.seat);
  holdTickets({ game: "", ...known, code, tickets: [...others, ticket] });
}

/**
 * Lets a gallery's page find the table that it belongs to.
 * @param {string} code
 * @param {string | null} gallery
 */
export function noteGallery(code, gallery) {
  remember(
    "tables",
    visits().map((visit) => (visit.code === code ? { ...visit, gallery } : visit)),
  );
}

/**
 * @param {string} code
 * @param {string} [token] without it, every seat at that table
 */
export function dropTicket(code, token) {
  const stays = (/** @type {Ticket} */ ticket) => token !== undefined && ticket.token !== token;
  const mine = heldTickets(code).filter(stays);
  remember(`seats.${code}`, mine.length > 0 ? mine : null, "tab");
  const rest = visits().map((visit) =>
    visit.code === code ? { ...visit, tickets: visit.tickets.filter(stays) } : visit,
  );
  remember(
    "tables",
    rest.filter((visit) => visit.tickets.length > 0),
  );
}

/** @param {string} code */
export const isWatching = (code) => recall(`watching.${code}`, false, "tab");

/** @param {string} code */
export const startWatching = (code) => remember(`watching.${code}`, true, "tab");

/**
 * Leads back to the join form.
 * @param {string} code
 */
export function stopWatching(code) {
  remember(`watching.${code}`, null, "tab");
  location.reload();
}

/**
 * Makes this tab a newcomer, whatever seats the browser's other tabs hold.
 * @param {string} code
 */
export const arriveAfresh = (code) => remember(`seats.${code}`, [], "tab");
