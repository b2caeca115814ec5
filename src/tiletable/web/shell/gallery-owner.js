// A gallery's link does not name its table, but a browser that has sat there knows it.

import { call } from "./api.js";
import { newId } from "./connection/outbox.js";
import { dropTicket, noteGallery, visits } from "./seats.js";

/**
 * @typedef {object} Owner
 * @property {(path: string, action: import("./types.js").Action) => Promise<any>} post sends an
 *   action to a route under the table, such as "actions", and adds its `id`
 */

/**
 * Notes the answer, as asking counts as presence at a table, or as a wrong code if it is gone.
 * @param {string} code
 * @param {string} token
 */
async function lookUp(code, token) {
  try {
    const view = await call("GET", `api/tables/${code}`, undefined, { token });
    noteGallery(code, view.gallery);
    return view;
  } catch (/** @type {any} */ error) {
    if (error.code === "unknown_token" || error.code === "no_table") dropTicket(code, token);
    return null;
  }
}

/**
 * The way to act as the owner of a gallery's table, if this browser holds that seat.
 * @param {string} key
 * @returns {Promise<Owner | null>}
 */
export async function galleryOwner(key) {
  // A visit has no key until its table has been opened.
  const candidates = visits().filter(({ gallery }) => gallery === key || gallery === undefined);
  for (const { code, tickets } of candidates) {
    for (const { token } of tickets) {
      const view = await lookUp(code, token);
      if (view?.gallery !== key || view.you !== view.owner) continue;
      return {
        post: (path, action) =>
          call("POST", `api/tables/${code}/${path}`, { ...action, id: newId() }, { token }),
      };
    }
  }
  return null;
}
