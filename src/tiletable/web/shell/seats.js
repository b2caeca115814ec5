// The seats that this browser holds. Each tab has its own list, so two tabs can be two players.
// A visit is what is stored of one table, under these field names.

import { readStorage, writeStorage } from "./storage.js";

/** @typedef {{seat: number, token: string}} Ticket a seat, and the token that proves it */
/**
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} game
 * @property {Ticket[]} tickets
 * @property {string | null} [gallery]
 * @property {boolean} [slow]
 * @property {number} [device] the number by which this table knows the device
 * @property {boolean} [offered] whether the offer of the seat link has been answered
 * @property {string} [told] the last turn that was shown or notified
 * @property {number} [removed] the number of the game that was taken off the home page's list
 * @property {{since: number, last: number}} [missing] when the server first and last denied it, in ms
 */

const MAX_VISITS = 30;
const MAX_WITH_SLOW_TABLES = 100;

/** @returns {Visit[]} the latest first */
export const visits = () => readStorage("tables", []);

/** @param {string} code */
export const visitAt = (code) => visits().find((visit) => visit.code === code);

/**
 * @param {string} code
 * @returns {Ticket[]}
 */
export const ticketsFor = (code) =>
  readStorage(`seats.${code}`, visitAt(code)?.tickets ?? [], "tab");

/**
 * Sets this tab's seats. If it plays somebody else, the browser keeps the seats that it had.
 * @param {{code: string, game?: string, tickets: Ticket[]}} visit
 */
export function saveVisit(visit) {
  const { code, tickets } = visit;
  const known = visitAt(code) ?? { code, game: "", tickets };
  const kept = known.tickets.filter(({ seat }) => !tickets.some((own) => own.seat === seat));
  const held = kept.length < known.tickets.length ? [...tickets, ...kept] : kept;
  const latest = { ...known, ...visit, tickets: held, removed: undefined, missing: undefined };
  const others = visits().filter((other) => other.code !== code);
  others.sort((a, b) => Number(Boolean(a.missing)) - Number(Boolean(b.missing)));
  // No number of quick games may push out a slow one.
  const all = [latest, ...others].filter(({ slow }, place) => place < MAX_VISITS || slow);
  writeStorage(`seats.${code}`, tickets, "tab");
  writeStorage("tables", all.slice(0, MAX_WITH_SLOW_TABLES));
}

/**
 * @param {string} code
 * @param {Partial<Visit>} changes
 */
export function updateVisit(code, changes) {
  const all = visits().map((visit) => (visit.code === code ? { ...visit, ...changes } : visit));
  writeStorage("tables", all);
}

/**
 * Hides a table but keeps its seats, since the server may only have been given another database.
 * @param {string} code
 */
export function markMissing(code) {
  const last = Date.now();
  updateVisit(code, { missing: { since: visitAt(code)?.missing?.since ?? last, last } });
}

/**
 * @param {string} code
 * @param {Ticket} ticket
 */
export function addTicket(code, ticket) {
  const others = ticketsFor(code).filter(({ seat }) => seat !== ticket.seat);
  saveVisit({ code, tickets: [...others, ticket] });
}

/**
 * Lets a gallery's page find the table that it belongs to.
 * @param {string} code
 * @param {string | null} gallery
 */
export const saveGalleryKey = (code, gallery) => updateVisit(code, { gallery });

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

/** @typedef {Partial<import("./server").Avatar>} AvatarChoice */

/**
 * What someone of this name last chose in this browser.
 * @param {string} name
 * @returns {AvatarChoice | undefined}
 */
export const avatarOf = (name) => readStorage(`avatar.${name.trim()}`, undefined);

/**
 * The same for the device's own player, who keeps their choice under a new name.
 * @param {string} name
 */
export const ownAvatar = (name) => avatarOf(name) ?? avatarOf("");

/**
 * @param {string} name empty for the device's own player
 * @param {AvatarChoice} choice
 */
export const saveAvatar = (name, choice) =>
  writeStorage(`avatar.${name}`, { ...avatarOf(name), ...choice });
