// Before a game: the way in, who is here, the options, and Start.

import { link } from "../api.js";
import { askText, openMenu } from "../dialog.js";
import { fill, h, redrawn, setText } from "../dom.js";
import { shrinkToFit } from "../fit.js";
import { BOT_LEVELS, GAMES } from "../games.js";
import { icon } from "../icons.js";
import { NAME_LENGTH, stopWatching } from "../seats.js";
import { play } from "../sound.js";
import { t } from "../text.js";
import { toastError } from "../toast.js";
import { createInvite } from "./invite.js";
import { createRoster, seatsIn } from "./roster.js";
import { rotatePlayers } from "./rotation.js";
import { createSettings } from "./settings.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").View} View */

const HINTS_AFTER_MS = 40_000;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {import("../types.js").GameModule} game
 * @returns {import("../types.js").Mounted}
 */
export function mountLobby(root, table, game) {
  const { screen } = table;
  const { game: name } = table.view;
  const invite = createInvite(table);
  const roster = createRoster(table);
  const settings = createSettings(table);
  const tools = h("div", { class: "row" });
  const gameOptions = h("div");
  const options = screen ? null : game.mountOptions(gameOptions, table);
  const switcher = h("div", { class: "row" });
  const secret = h("p", { class: "lobby-secret" }, icon("lock"), h("span"));
  const hints = networkHints();
  const waiting = h("p", { role: "status" });
  const start = h("button", { class: "button primary big" }, t("shell-table.start"));
  start.onclick = () => table.actAsHost({ type: "start", at: table.view.at });

  const sit = h("button", { class: "button primary" }, t("shell-table.take_seat"));
  sit.onclick = () => stopWatching(table.view.code);

  const card = (
    /** @type {string} */ part,
    /** @type {import("../dom.js").Child[]} */ ...content
  ) => h("div", { class: `lobby-${part} stack${screen ? "" : " card"}` }, ...content);
  const heading = h(
    "div",
    { class: "lobby-heading" },
    h(
      "div",
      null,
      h("h1", null, GAMES[name].title),
      h("p", { class: "muted" }, t(`shell.pitch.${name}`)),
    ),
    switcher,
  );
  const hostOnly = h("details", null, h("summary", null, t("shell-table.settings")), settings.node);
  const sharing = h("p", { class: "notice" }, t("shell-table.own_device"));
  const people = card("people", roster.node, !screen && sharing, tools);
  const fit = screen ? shrinkToFit(people, roster.node) : null;
  const columns = h(
    "div",
    { class: "lobby-columns" },
    heading,
    card("invite", invite.node, secret, hints),
    people,
    !screen && card("options", h("h2", null, t("shell-table.options")), gameOptions, hostOnly),
  );
  const foot = h(
    "div",
    { class: "lobby-foot" },
    waiting,
    start,
    !screen && table.view.you === null && sit,
  );
  fill(root, h("div", { class: screen ? "lobby on-screen felt" : "lobby" }, columns, foot));

  const drawTools = redrawn(
    tools,
    (isHost, full, crowd) => Boolean(isHost) && hostTools(table, Boolean(full), Boolean(crowd)),
  );
  const drawSwitcher = redrawn(switcher, (isHost) => !screen && gameLinks(table, Boolean(isHost)));
  let overdue = false;
  const patience = setTimeout(() => {
    overdue = true;
    update(table.view);
  }, HINTS_AFTER_MS);
  let present = Infinity;
  let fitting = 0;

  /** @param {View} view */
  function update(view) {
    const players = seatsIn(view, "player").length;
    const everyone = seatsIn(view, "player", "audience", "presenter");
    const guests = everyone.filter(
      (seat) => !view.seats[seat].bot && !table.localSeats.includes(seat) && seat !== view.host,
    );
    if (everyone.length > present) play("join");
    present = everyone.length;

    const { locked, hide_code } = view.settings;
    invite.node.hidden = locked || hide_code;
    secret.hidden = !invite.node.hidden;
    setText(
      secret.children[1],
      locked ? t("shell.error.table_locked") : t("shell-table.code_hidden"),
    );
    hints.hidden = !overdue || guests.length > 0 || locked || !(screen || table.isHost);
    sharing.hidden = Boolean(GAMES[name].sharesDevice) || table.localSeats.length < 2;
    hostOnly.hidden = start.hidden = !table.isHost;
    start.disabled = players < view.limits.min_players;
    setText(waiting, waitingFor(table, view.limits.min_players - players));
    drawTools(
      table.isHost,
      players >= view.limits.max_players,
      seatsIn(view, "audience").length > 0,
    );
    drawSwitcher(table.isHost);
    for (const part of [roster, settings, options]) part?.update(view);
    // Once a frame, however many people arrive in it.
    cancelAnimationFrame(fitting);
    if (fit) fitting = requestAnimationFrame(fit.refit);
  }

  return {
    update,
    destroy() {
      clearTimeout(patience);
      invite.destroy();
      fit?.destroy();
      options?.destroy();
    },
  };
}

/**
 * @param {Table} table
 * @param {number} missing players
 */
function waitingFor({ view, isHost }, missing) {
  if (view.host === null) return t("shell-table.first_hosts");
  if (missing > 0) return t("shell-table.need_players", { count: missing });
  return isHost ? "" : t("shell-table.host_starts", { name: view.seats[view.host].name });
}

function networkHints() {
  const hints = [
    t("shell-table.hint_wifi"),
    t("shell-table.hint_firewall"),
    t("shell-table.hint_vpn"),
  ];
  const list = h(
    "ul",
    null,
    hints.map((hint) => h("li", null, hint)),
  );
  return h("div", { class: "notice lobby-hints" }, h("b", null, t("shell-table.hints")), list);
}

/**
 * @param {Table} table
 * @param {boolean} isHost
 */
function gameLinks(table, isHost) {
  const rules = { class: "button", href: link(`rules/${table.view.game}`), target: "_blank" };
  const others = Object.entries(GAMES).filter(([game]) => isHost && game !== table.view.game);
  return [
    h("a", rules, icon("book"), t("shell.rules")),
    others.map(([game, { title }]) => {
      const onclick = () => table.actAsHost({ type: "lobby", game });
      return h("button", { class: "button", onclick }, t("shell-table.switch_to", { title }));
    }),
  ];
}

/**
 * @param {Table} table
 * @param {boolean} disabled whether there is no room for another player
 * @param {boolean} hasAudience
 */
function hostTools(table, disabled, hasAudience) {
  const { code, game } = table.view;
  const addBot = () => {
    const levels = BOT_LEVELS.map((level) => ({
      label: t(`shell.level.${level}`),
      run: () => table.actAsHost({ type: "add_bot", level }),
    }));
    openMenu(t("shell-table.add_bot"), levels);
  };
  const addLocal = async () => {
    const field = { label: t("shell-table.name"), yes: t("shell.join"), maxlength: NAME_LENGTH };
    const name = await askText(t("shell-table.add_local"), field);
    if (name !== null) table.addLocalPlayer(name).catch(toastError);
  };
  const screen = { class: "button", href: link(`t/${code}/screen`), target: "_blank" };
  return [
    h(
      "button",
      { class: "button", disabled, onclick: addBot },
      icon("bot"),
      t("shell-table.add_bot"),
    ),
    hasAudience &&
      h(
        "button",
        { class: "button", onclick: () => rotatePlayers(table) },
        icon("rotate"),
        t("shell-table.rotate"),
      ),
    GAMES[game].sharesDevice &&
      h(
        "button",
        { class: "button", disabled, onclick: addLocal },
        icon("plus"),
        t("shell-table.add_local"),
      ),
    h("a", screen, icon("tv"), t("shell-table.open_screen")),
  ];
}
