// The join form: as a player, in the audience, to watch, or to reclaim a seat.

import { assetUrl } from "../assets.js";
import { button, fill, form, h } from "../dom.js";
import { nameInput } from "../fields.js";
import { GAMES } from "../games.js";
import { setTitle } from "../page.js";
import { takeSeat } from "../seat-requests.js";
import { ownAvatar, startWatching } from "../seats.js";
import { writeStorage } from "../storage.js";
import { explain, listedBriefly, t } from "../text.js";

/** @import { View } from "../types.js" */

// Few need it, and this page must stay light.
const importReclaim = () => import("./reclaim.js");

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {View | null} view null where spectators are off
 * @param {string} notice
 * @param {number | null} asked a seat to ask for at once
 * @returns {Promise<void>} once this tab holds a seat, or watches
 */
export function join(root, code, view, notice, asked) {
  return new Promise((enter) => {
    const problem = h("p", { class: "error", role: "alert" });
    const name = nameInput();
    const offer = h("div", { class: "stack hide-empty" });
    name.addEventListener("input", () => fill(offer));

    /**
     * @param {"player" | "audience"} role
     * @param {string} [fallback] what to be called until the host allows a filtered name
     */
    async function sit(role, fallback) {
      if (fields.disabled) return;
      fields.disabled = true;
      problem.textContent = "";
      try {
        const avatar = ownAvatar(name.value);
        const who = { name: name.value, role, fallback_name: fallback, avatar };
        await takeSeat(code, { ...who, or_wait: true });
        if (!fallback) writeStorage("name", name.value.trim());
        enter();
      } catch (/** @type {any} */ error) {
        const filtered = error.code === "name_rude" && !fallback;
        const ask = () => sit(role, t("shell/table.guest"));
        if (filtered) fill(offer, button(t("shell/table.ask_for_name"), ask));
        problem.textContent = filtered ? t("shell.name_filtered") : explain(error);
        fields.disabled = false;
        name.focus();
      }
    }

    /** @param {number} seat */
    async function reclaim(seat) {
      problem.textContent = "";
      const { askForSeat } = await importReclaim();
      try {
        const outcome = await askForSeat(code, seat);
        if (outcome === "seated") enter();
        if (outcome === "denied") problem.textContent = t("shell/table.claim_denied");
      } catch (error) {
        problem.textContent = explain(error);
      }
    }

    const pickSeat = async () => (await importReclaim()).pickSeat(code, reclaim);

    function watch() {
      startWatching(code);
      enter();
    }

    const hasAudience = !view || view.limits.max_audience > 0;
    const closed = view && closedReason(view);
    const full = view && !closed && isFull(view);
    const wait = full && t("shell/table.join_to_wait", { most: view.limits.max_players });
    const controls = h(
      "div",
      { class: "stack" },
      h("label", { class: "field" }, t("shell.your_name"), name),
      problem,
      offer,
      h("button", { class: closed ? "button" : "button primary big" }, t("shell.join")),
      hasAudience && button(t("shell/table.join_audience"), () => sit("audience")),
      view && button(t("shell/table.watch"), watch, closed ? "primary" : "quiet"),
    );
    // Chromium 85 cannot make a fieldset a flex box.
    const fields = h("fieldset", null, controls);
    const title = view ? GAMES[view.game].title : t("shell/table.join_table");
    setTitle(title);
    fill(
      root,
      h(
        "div",
        { class: "join stack" },
        h("img", { src: assetUrl("web/shell/logo.svg"), alt: "", width: 64, height: 64 }),
        h("h1", null, title),
        view && h("p", { class: "muted" }, describePlayers(view)),
        [notice, closed, wait].map((text) => text && h("p", { class: "notice" }, text)),
        form("card", () => sit("player"), fields),
        button(t("shell/table.reclaim"), pickSeat, "quiet"),
      ),
    );
    if (asked !== null) reclaim(asked);
    else if (!name.value && !closed) name.focus();
  });
}

/**
 * A table whose last person left after playing never gets another host.
 * @param {View} view
 */
export const isAbandoned = ({ host, status, last_game }) =>
  host === null && (status !== "lobby" || last_game !== null);

/** @param {View} view */
function describePlayers(view) {
  const { seats } = view;
  if (isAbandoned(view)) return t("shell/table.host_left");
  const names = seats.filter((seat) => !seat.left).map((seat) => `\u2068${seat.name}\u2069`);
  if (names.length === 0) return t("shell/table.first_here");
  return t("shell/table.at_table", { names: listedBriefly(names) });
}

/** @param {View} view */
const isFull = ({ limits, seats }) =>
  seats.filter((seat) => seat.role === "player" && !seat.left).length >= limits.max_players;

/** @param {View} view */
function closedReason(view) {
  const { settings, status, limits } = view;
  if (settings.locked) return t("shell/refusals.table_locked");
  const tooLate = status === "playing" && !limits.joins_late && !isFull(view);
  return tooLate ? t("shell/refusals.game_running") : "";
}
