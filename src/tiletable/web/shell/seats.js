// The seats that this browser holds. Each tab has its own list, so two tabs can be two players.
// A visit is what is stored of one table, under these field names.

import { readStorage, writeStorage } from "./storage.js";

/** @typedef {{seat: number, token: string}} Ticket a seat, and the token that proves it */
/** @typedef {{code: string, game: string, tickets: Ticket[], gallery?: string | null}} Visit */

const MAX_VISITS = 30;

/** @returns {Visit[]} the latest first */
export const visits = () => readStorage("tables", []);

/**
 * @param {string} code
 * @returns {Ticket[]}
 */
export function ticketsFor(code) {
  const shared = visits().find((visit) => visit.code === code)?.tickets ?? [];
  return readStorage(`seats.${code}`, shared, "tab");
}

/** @param {Visit} visit */
export function saveVisit(visit) {
  const others = visits().filter(({ code }) => code !== visit.code);
  writeStorage(`seats.${visit.code}`, visit.tickets, "tab");
  writeStorage("tables", [visit, ...others].slice(0, MAX_VISITS));
}

/**
 * @param {string} code
 * @param {Ticket} ticket
 */
export function addTicket(code, ticket) {
  const known = visits().find((visit) => visit.code === code);
  const others = ticketsFor(code).filter(({ seat }) => seat !== ticket.seat);
  saveVisit({ game: "", ...known, code, tickets: [...others, ticket] });
}

/**
 * Lets a gallery's page find the table that it belongs to.
 * @param {string} code
 * @param {string | null} gallery
 */
export function saveGalleryKey(code, gallery) {
  const marked = visits().map((visit) => (visit.code === code ? { ...visit, gallery } : visit));
  writeStorage("tables", marked);
}

/**
 * @param {string} code
 * @param {string} [token] without it, every seat at that table
 */
export function dropTicket(code, token) {
  const stays = (/** @type {Ticket} */ ticket) => token !== undefined && ticket.token !== token;
  const mine = ticketsFor(code).filter(stays);
  writeStorage(`seats.${code}`, mine.length > 0 ? mine : null, "tab");
  const rest = visits().map((visit) =>
    visit.code === code ? { ...visit, tickets: visit.tickets.filter(stays) } : visit,
  );
  const held = rest.filter((visit) => visit.tickets.length > 0);
  writeStorage("tables", held);
}

/** @param {string} code */
export const isWatching = (code) => readStorage(`watching.${code}`, false, "tab");

/** @param {string} code */
export const startWatching = (code) => writeStorage(`watching.${code}`, true, "tab");

/**
 * Leads back to the join form.
 * @param {string} code
 */
export function stopWatching(code) {
  writeStorage(`watching.${code}`, null, "tab");
  location.reload();
}

/**
 * Makes this tab a newcomer, whatever seats the browser's other tabs hold.
 * @param {string} code
 */
export const startAsNewcomer = (code) => writeStorage(`seats.${code}`, [], "tab");
