// Opening a new table.

import { call, link } from "../api.js";
import { newId } from "../connection/outbox.js";
import { openDialog } from "../dialog.js";
import { button, fill, form, h } from "../dom.js";
import { nameInput } from "../fields.js";
import { GAMES, initialOptions } from "../games.js";
import { icon } from "../icons.js";
import { saveVisit } from "../seats.js";
import { readStorage, writeStorage } from "../storage.js";
import { explain, t } from "../text.js";
import { toastError } from "../toast.js";
import { withHostPassword } from "./host-password.js";

/** @typedef {{name?: string, role?: string, allow_name?: boolean}} Host */

/** Whether a table is being opened, so that another tap opens no second one. */
let busy = false;

/**
 * @param {string} game
 * @param {Host} host nobody, for a table that a TV opens
 * @returns {Promise<{code: string, token: string | null} | null>} null for want of the password
 */
async function createTable(game, host) {
  const options = initialOptions(game);
  const made = await withHostPassword((password) =>
    call("POST", "api/tables", { game, options, ...host, password }),
  );
  if (!made) return null;
  const { code, seat, token } = made;
  if (token) saveVisit({ code, game, tickets: [{ seat, token }] });
  return { code, token };
}

/**
 * @param {string} game
 * @param {string[]} levels one for each bot
 */
export async function playBots(game, levels) {
  if (busy) return;
  busy = true;
  try {
    const name = readStorage("name", "") || t("shell/home.default_name");
    // There is no form here to ask in, and the name has been accepted before.
    const made = await createTable(game, { name, allow_name: true });
    if (!made) return;
    const { code, token } = made;
    const bots = levels.map((level) => ({ type: "add_bot", level }));
    for (const action of [...bots, { type: "start" }]) {
      await call("POST", `api/tables/${code}/actions`, { ...action, id: newId() }, { token });
    }
    location.assign(link(`t/${code}`));
  } catch (error) {
    toastError(error);
  } finally {
    busy = false;
  }
}

/** @param {string} game */
export function askToHost(game) {
  const problem = h("p", { class: "error", role: "alert" });
  const name = nameInput();
  const offer = h("div", { class: "stack hide-empty" });
  name.addEventListener("input", () => fill(offer));

  /** @param {Host} host */
  async function open(host) {
    if (busy) return;
    busy = true;
    problem.textContent = "";
    try {
      const made = await createTable(game, host);
      if (!made) return;
      const { code, token } = made;
      if (host.role === "player") writeStorage("name", name.value.trim());
      dialog.close();
      location.assign(link(token ? `t/${code}` : `t/${code}/screen`));
    } catch (/** @type {any} */ error) {
      const filtered = error.code === "name_rude";
      const insist = () => open({ ...host, allow_name: true });
      if (filtered) fill(offer, button(t("shell.use_anyway"), insist));
      problem.textContent = filtered ? t("shell.name_filtered") : explain(error);
    } finally {
      busy = false;
    }
  }

  const present = () =>
    open({ name: name.value.trim() || t("shell/home.default_host"), role: "presenter" });
  const dialog = openDialog(
    GAMES[game].title,
    form(
      "stack",
      () => open({ name: name.value, role: "player" }),
      h("label", { class: "field" }, t("shell.your_name"), name),
      problem,
      offer,
      h("button", { class: "button primary big" }, t("shell/home.open_table")),
    ),
    choiceButton("crown", t("shell/home.present"), t("shell/home.present_hint"), present),
    choiceButton("tv", t("shell/home.as_tv"), t("shell/home.as_tv_hint"), () => open({})),
  );
  name.focus();
}

/**
 * @param {import("../icons.js").IconName} symbol
 * @param {string} label
 * @param {string} hint
 * @param {() => unknown} onclick
 */
function choiceButton(symbol, label, hint, onclick) {
  const words = h("span", null, label, h("small", { class: "muted" }, hint));
  return button([icon(symbol), words], onclick, "way");
}
