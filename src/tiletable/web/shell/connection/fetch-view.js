// One view over HTTP, which is all that the join form needs of a connection.

import { call } from "../api.js";

export const REQUEST_TIMEOUT_MS = 5000;

/**
 * @param {import("./channel.js").Caller} caller
 * @returns {Promise<import("../types.js").View>}
 */
export function fetchView({ code, token, screen }) {
  const path = `api/tables/${code}?poll=1${screen ? "&screen=1" : ""}`;
  return call("GET", path, undefined, { token, timeoutMs: REQUEST_TIMEOUT_MS });
}
