// Opening a new table.

import { call, link } from "../api.js";
import { loadStyle } from "../assets.js";
import { newId } from "../connection/outbox.js";
import { openDialog } from "../dialog.js";
import { button, fill, form, h, set } from "../dom.js";
import { nameInput } from "../fields.js";
import { cardText, loadCardText } from "../game-card.js";
import { GAMES, initialOptions } from "../games.js";
import { icon } from "../icons.js";
import { ownAvatar, saveVisit } from "../seats.js";
import { writeStorage } from "../storage.js";
import { explain, loadText, t } from "../text.js";
import { withHostPassword } from "./host-password.js";
import { createLevels } from "./levels.js";

/** @typedef {{name?: string, role?: string, allow_name?: boolean}} Host */

/** Whether a table is being opened, so that another tap opens no second one. */
let busy = false;

/** @param {string} game */
export const loadSheets = (game) =>
  Promise.all([loadCardText(game), loadText("shell/home"), loadStyle("web/shell/home/start.css")]);

/**
 * @param {string} game
 * @param {Host} host nobody, for a table that a TV opens
 * @param {object} [chosen] options
 * @returns {Promise<{code: string, token: string | null} | null>} null for want of the password
 */
async function createTable(game, host, chosen) {
  const options = { ...initialOptions(game), ...chosen };
  const avatar = ownAvatar(host.name ?? "");
  const made = await withHostPassword((password) =>
    call("POST", "api/tables", { game, options, ...host, avatar, password }),
  );
  if (!made) return null;
  const { code, seat, token } = made;
  if (token) saveVisit({ code, game, tickets: [{ seat, token }] });
  return { code, token };
}

/**
 * Opens a table with these options for a host who does not play, and goes there.
 * @param {string} game
 * @param {object} options
 */
export async function openAsPresenter(game, options) {
  if (busy) return;
  busy = true;
  try {
    await loadText("shell/home");
    const host = { name: t("shell/home.default_host"), role: "presenter" };
    const made = await createTable(game, host, options);
    if (made) location.assign(link(`t/${made.code}`));
  } finally {
    busy = false;
  }
}

/**
 * A sheet that asks for a name, opens a table and goes there.
 * @param {string} game
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {string} sheet.yes the button's label
 * @param {string} [sheet.unnamed] what to call someone who gives no name
 * @param {HTMLElement} [sheet.field] below the name
 * @param {() => object[]} [sheet.actions] what the host does before the table is shown
 */
function openSheet(game, { title, yes, unnamed = "", field, actions = () => [] }) {
  const problem = h("p", { class: "error", role: "alert" });
  const name = set(nameInput(), { placeholder: unnamed });
  const offer = h("div", { class: "stack hide-empty" });
  name.addEventListener("input", () => fill(offer));
  // A try after a failure goes on at the same table, where an action that arrived counts once.
  /** @type {Awaited<ReturnType<typeof createTable>>} */
  let made = null;
  const batch = newId();

  /** @param {Host} host */
  async function open(host) {
    if (busy) return;
    busy = true;
    problem.textContent = "";
    try {
      made ??= await createTable(game, host);
      if (!made) return;
      const { code, token } = made;
      if (host.role === "player") writeStorage("name", name.value.trim());
      for (const [index, action] of actions().entries()) {
        const id = `${batch}-${index}`;
        await call("POST", `api/tables/${code}/actions`, { ...action, id }, { token });
      }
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

  const dialog = openDialog(
    title,
    form(
      "stack",
      () => open({ name: name.value.trim() || unnamed, role: "player" }),
      h("label", { class: "field" }, t("shell.your_name"), name),
      field,
      problem,
      offer,
      h("button", { class: "button primary big" }, yes),
    ),
  );
  return { body: dialog.body, name, open };
}

/** @param {string} game */
export function askToHost(game) {
  const sheet = { title: GAMES[game].title, yes: t("shell/home.open_table") };
  const { body, name, open } = openSheet(game, sheet);
  const present = () =>
    open({ name: name.value.trim() || t("shell/home.default_host"), role: "presenter" });
  body.append(
    choiceButton("crown", t("shell/home.present"), t("shell/home.present_hint"), present),
    choiceButton("tv", t("shell/home.as_tv"), t("shell/home.as_tv_hint"), () => open({})),
  );
  name.focus();
}

/**
 * @param {string} game
 * @param {string} [firstLevel] until the player has chosen one
 */
export function askToPlayBots(game, firstLevel = "medium") {
  const levels = createLevels(game, firstLevel);
  const bot = () => ({ type: "add_bot", level: levels.chosen() });
  const { name } = openSheet(game, {
    title: cardText(game, "play_bots"),
    yes: t("shell/home.play"),
    unnamed: t("shell/home.default_name"),
    field: levels.node,
    actions: () => [...Array.from({ length: GAMES[game].home?.bots ?? 0 }, bot), { type: "start" }],
  });
  if (!name.value) name.focus(); // Otherwise the keyboard would only be in the way.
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
