// Actions that were unanswered when the page went away. The tab keeps them for the next page.

import { call, Refusal } from "../api.js";
import { recall, remember } from "../storage.js";

/** @typedef {import("../types.js").Action} Action */
/** @typedef {import("./channel.js").Caller} Caller */

// Whoever comes back much later no longer means them.
const KEPT_MS = 10 * 60_000;
const PATIENCE_MS = 5000;

const keyOf = (/** @type {Caller} */ { token }) => `outbox.${token}`;

/**
 * @param {Caller} caller
 * @param {Action[]} actions
 */
export function keepLeftovers(caller, actions) {
  remember(keyOf(caller), actions.length > 0 ? { actions, time: Date.now() } : null, "tab");
}

/**
 * Sends them in order and under their old ids, so one that did arrive is not taken twice.
 * Rejects while the server is away, and may then be called again.
 * @param {Caller} caller
 */
export async function sendLeftovers(caller) {
  const { code, token } = caller;
  const kept = recall(keyOf(caller), { actions: /** @type {Action[]} */ ([]), time: 0 }, "tab");
  const actions = Date.now() - kept.time < KEPT_MS ? kept.actions : [];
  for (const [index, action] of actions.entries()) {
    try {
      await call("POST", `api/tables/${code}/actions`, action, { token, patienceMs: PATIENCE_MS });
    } catch (error) {
      if (!(error instanceof Refusal) || error.passing) throw error;
    }
    keepLeftovers(caller, actions.slice(index + 1));
  }
}
