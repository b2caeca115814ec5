// Actions that were unanswered when the page went away. The tab keeps them for the next page.

import { call, Refusal } from "../api.js";
import { recall, remember } from "../storage.js";
import { listed, t } from "../text.js";
import { toast } from "../toast.js";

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
 * Sends them in order and under their old ids, so one that did arrive is not taken twice, and
 * tells the player of those that no longer count. Rejects while the server is away, and may then
 * be called again.
 * @param {Caller} caller
 */
export async function sendLeftovers(caller) {
  const { code, token } = caller;
  const none = { actions: /** @type {Action[]} */ ([]), time: 0 };
  const { actions, time } = recall(keyOf(caller), none, "tab");
  /** @type {Action[]} */
  const missed = Date.now() - time < KEPT_MS ? [] : actions.splice(0);
  if (missed.length > 0) keepLeftovers(caller, []);
  try {
    for (const [index, action] of actions.entries()) {
      const options = { token, patienceMs: PATIENCE_MS };
      await call("POST", `api/tables/${code}/actions`, action, options).catch((error) => {
        if (!(error instanceof Refusal) || error.passing) throw error;
        // The page says so if the seat or the table is gone.
        if (error.status !== 401 && error.status !== 404) missed.push(action);
      });
      keepLeftovers(caller, actions.slice(index + 1));
    }
  } finally {
    if (missed.length > 0) toast(tooLate(missed), { bad: true });
  }
}

/** @param {Action[]} missed */
function tooLate(missed) {
  // Text is saved as it is typed, so of actions that differ only in it the last one is meant.
  const typed = new Map(missed.map(({ id, text, ...rest }) => [JSON.stringify(rest), text]));
  const texts = [...typed.values()].filter(Boolean).map((text) => t("shell.quoted", { text }));
  if (texts.length === 0) return t("shell/table.too_late");
  return t("shell/table.too_late_texts", { texts: listed(texts) });
}
