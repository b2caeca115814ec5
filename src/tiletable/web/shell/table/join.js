// The way in: as a player, in the audience, to watch, or back to a seat from another device.

import { call } from "../api.js";
import { assetUrl } from "../assets.js";
import { fetchView } from "../connection/channel.js";
import { askText, openDialog, openMenu } from "../dialog.js";
import { fill, h } from "../dom.js";
import { GAMES } from "../games.js";
import { nameInput } from "../name-input.js";
import { nap } from "../recovery.js";
import { remember } from "../storage.js";
import { explain, listed, t } from "../text.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../seats.js").Ticket} Ticket */

const NAMES_SHOWN = 4;

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {View | null} view null where spectators are off
 * @param {string} notice
 * @returns {Promise<Ticket | null>} null to watch
 */
export function join(root, code, view, notice) {
  return new Promise((enter) => {
    const problem = h("p", { class: "error", role: "alert" });
    const name = nameInput();

    /** @param {"player" | "audience"} role */
    async function sit(role) {
      if (fields.disabled) return;
      fields.disabled = true;
      problem.textContent = "";
      try {
        const body = { name: name.value, role };
        const { seat, token } = await call("POST", `api/tables/${code}/seats`, body);
        remember("name", name.value.trim());
        enter({ seat, token });
      } catch (error) {
        problem.textContent = explain(error);
        fields.disabled = false;
        name.focus();
      }
    }

    /** @param {number} seat */
    async function reclaim(seat) {
      try {
        const ticket = await awaitConsent(code, seat);
        if (ticket) enter(ticket);
      } catch (/** @type {any} */ error) {
        problem.textContent = error.status === 401 ? t("shell-table.claim_denied") : explain(error);
      }
    }

    const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick, look = "") =>
      h("button", { class: `button ${look}`, type: "button", onclick }, label);
    const hasAudience = !view || view.limits.max_audience > 0;
    const closed = view && whyClosed(view);
    const fields = h(
      "fieldset",
      { class: "stack" },
      h("label", { class: "field" }, t("shell.your_name"), name),
      problem,
      h("button", { class: closed ? "button" : "button primary big" }, t("shell.join")),
      hasAudience && button(t("shell-table.join_audience"), () => sit("audience")),
      view && button(t("shell-table.watch"), () => enter(null), closed ? "primary" : "quiet"),
    );
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      sit("player");
    };
    const title = view ? GAMES[view.game].title : t("shell-table.join_table");
    document.title = `${title} · Tiletable`;
    fill(
      root,
      h(
        "div",
        { class: "join stack" },
        h("img", { src: assetUrl("shell/logo.svg"), alt: "", width: 64, height: 64 }),
        h("h1", null, title),
        view && h("p", { class: "muted" }, company(view)),
        [notice, closed].map((text) => text && h("p", { class: "notice" }, text)),
        h("form", { class: "card", onsubmit }, fields),
        button(t("shell-table.reclaim"), () => pickSeat(code, reclaim), "quiet"),
      ),
    );
    if (!name.value && !closed) name.focus();
  });
}

/** @param {View} view */
function company({ seats }) {
  const names = seats.filter((seat) => !seat.left).map((seat) => `\u2068${seat.name}\u2069`);
  if (names.length === 0) return t("shell-table.first_here");
  const more = names.length - NAMES_SHOWN + 1;
  if (more > 1) names.splice(NAMES_SHOWN - 1, more, t("shell-table.others", { count: more }));
  return t("shell-table.at_table", { names: listed(names) });
}

/** @param {View} view */
function whyClosed({ settings, status, limits, seats }) {
  const players = seats.filter((seat) => seat.role === "player" && !seat.left);
  if (settings.locked) return t("shell.error.table_locked");
  if (status === "playing" && !limits.joins_late) return t("shell.error.game_running");
  return players.length >= limits.max_players ? t("shell.error.table_full") : "";
}

/**
 * From a list; or by number, where strangers may not see who is at the table.
 * @param {string} code
 * @param {(seat: number) => unknown} reclaim
 */
async function pickSeat(code, reclaim) {
  const title = t("shell-table.which_seat");
  const view = await fetchView({ code, token: null, screen: false }).catch(() => null);
  const entries = (view?.seats ?? []).flatMap(({ name, bot, left }, seat) =>
    bot || left ? [] : { label: name, run: () => reclaim(seat) },
  );
  if (entries.length > 0) return void openMenu(title, entries);
  const label = t("shell-table.seat_number");
  const typed = await askText(title, {
    label,
    yes: t("shell-table.ask_host"),
    pattern: "[1-9][0-9]{0,3}",
  });
  if (typed) reclaim(Number(typed) - 1);
}

/**
 * @param {string} code
 * @param {number} seat
 * @returns {Promise<Ticket | null>} null if the player gives up waiting
 */
async function awaitConsent(code, seat) {
  const { token } = await call("POST", `api/tables/${code}/claims`, { seat });
  const dialog = openDialog(t("shell-table.asking"), h("p", null, t("shell-table.asking_detail")));
  try {
    while (dialog.node.open) {
      try {
        await fetchView({ code, token, screen: false });
        return { seat, token };
      } catch (/** @type {any} */ error) {
        if (error.code !== "claim_pending" && !error.passing) throw error;
        await nap(1000);
      }
    }
    return null;
  } finally {
    dialog.close();
  }
}
