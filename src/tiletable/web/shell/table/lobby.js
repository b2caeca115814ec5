// The lobby: the invitation, who is here, the options, and Start.

import { loadStyle } from "../assets.js";
import { button, fill, h, renderOnChange, setText } from "../dom.js";
import { fieldGroup } from "../fields.js";
import { cardText, loadCardText } from "../game-card.js";
import { GAMES } from "../games.js";
import { icon } from "../icons.js";
import { onAbort } from "../lifetime.js";
import { linkButton } from "../page.js";
import { stopWatching } from "../seats.js";
import { mayStart } from "../situation.js";
import { loadText, t } from "../text.js";
import { createOwnFigure } from "./avatar-picker.js";
import { createCrowd, fitCrowd } from "./crowd.js";
import { pickGame } from "./game-picker.js";
import { createSettings, standInNote } from "./hosting.js";
import { createInvite, hostLinkOffer } from "./invite.js";
import { isAbandoned } from "./join.js";
import { createTools, startGame } from "./lobby-tools.js";
import { seatsIn } from "./roster.js";
import { moveEntry } from "./seat-menu.js";
import { noDeviceText, playersWithoutDevice } from "./shared-devices.js";

/** @import { Screens, Table, View } from "../types.js" */

const HINTS_AFTER_MS = 40_000;
// More people than this need the room of the game's pitch.
const FEW = 3;
// With more than this, the figures and the invitation give room to the names.
const MANY = 16;

/** @param {string} game */
export const loadLobby = (game) =>
  Promise.all([
    loadCardText(game),
    loadText("shell/avatars"),
    loadStyle("web/shell/table/lobby.css"),
    loadStyle("web/shell/table/crowd.css"),
    loadStyle("web/shell/table/lobby-screen.css"),
  ]);

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Screens} game
 * @param {HTMLElement[]} pictures the ways to earlier games
 * @param {AbortSignal} signal
 */
export function mountLobby(root, table, game, pictures, signal) {
  const { screen } = table;
  const { game: name } = table.view;
  const invite = createInvite(table, signal);
  const roster = createCrowd(table, root, signal);
  const ownFigure = table.localSeats.slice(0, 1).map((seat) => createOwnFigure(table, seat));
  const settings = createSettings(table);
  const tools = createTools(table);
  const fields = screen ? [] : (game.optionFields?.(table, signal) ?? []);
  const options = fieldGroup(h("div"), fields);
  const rules =
    GAMES[name].rules &&
    linkButton([icon("book"), t("shell.rules")], `rules/${name}`, { target: "_blank" });
  const otherGame = button([icon("shapes"), t("shell.other_game")], () => pickGame(table));
  const standIn = h("p", { class: "notice" });
  const offer = hostLinkOffer(table);
  const move = h("button", { class: "button" });
  const reason = h("span");
  const secret = h("p", { class: "lobby-secret" }, icon("lock"), reason);
  const hints = networkHints();
  const waiting = h("p", { class: "hide-empty", role: "status" });
  const length = h("span");
  const start = button(t("shell/table.start"), () => startGame(table), "primary big");
  const sit = button(t("shell/table.take_seat"), () => stopWatching(table.view.code), "primary");

  /** @type {(part: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
  const card = (part, ...content) =>
    h("div", { class: `lobby-${part} stack${screen ? "" : " card"}` }, ...content);
  const heading = h(
    "div",
    { class: "lobby-heading row" },
    h(
      "div",
      null,
      h("h1", null, GAMES[name].title),
      h("p", { class: "muted" }, cardText(name, "pitch")),
    ),
    !screen && h("div", { class: "row" }, pictures, rules, otherGame),
    !screen && [standIn, offer],
  );
  const hostOnly = h("details", null, h("summary", null, t("shell/table.settings")), settings.node);
  const sharing = h("p", { class: "notice" });
  const people = card("people", !screen && sharing, roster.node, tools.node);
  people.classList.toggle("felt", !screen);
  const refit = screen ? fitCrowd(people, roster.node, signal) : null;
  const optionsCard = h(
    "details",
    { class: "lobby-options card" },
    h("summary", null, h("h2", null, t("shell/table.options"))),
    options.node,
    hostOnly,
  );
  const columns = h(
    "div",
    { class: "lobby-columns" },
    heading,
    card("invite", invite, secret, hints),
    ownFigure.map(({ node }) => node),
    people,
    !screen && optionsCard,
  );
  const foot = h(
    "div",
    { class: "lobby-foot" },
    game.describeLength && h("span", { class: "lobby-length" }, icon("clock"), length),
    waiting,
    move,
    start,
    !screen && table.view.you === null && sit,
  );
  fill(root, h("div", { class: screen ? "lobby on-screen felt" : "lobby" }, columns, foot));

  const drawSharing = renderOnChange(sharing, (/** @type {string} */ who) => [
    h("b", null, `${who}. `),
    t("shell/table.own_device"),
  ]);
  let overdue = false;
  const timeout = setTimeout(() => {
    overdue = true;
    update(table.view);
  }, HINTS_AFTER_MS);
  let mayChoose = false;

  /** @param {View} view */
  function update(view) {
    const players = seatsIn(view, "player").length;
    const everyone = seatsIn(view, "player", "audience", "presenter");
    const guests = everyone.filter(
      (seat) => !view.seats[seat].bot && !table.localSeats.includes(seat) && seat !== view.host,
    );

    const { locked, hide_code } = view.settings;
    invite.hidden = locked || hide_code;
    secret.hidden = !invite.hidden;
    setText(reason, locked ? t("shell/refusals.table_locked") : t("shell/table.code_hidden"));
    hints.hidden =
      !overdue || view.slow || guests.length > 0 || locked || !(screen || table.isHost);
    const screenless = playersWithoutDevice(table).filter(
      (seat) => table.isHost || table.localSeats.includes(seat),
    );
    sharing.hidden = screenless.length === 0;
    drawSharing(noDeviceText(view, screenless));
    columns.classList.toggle("of-guest", !screen && !table.isHost);
    // A guest can only read the options, so they start folded.
    if (mayChoose !== table.may("options")) optionsCard.open = table.may("options");
    mayChoose = table.may("options");
    hostOnly.hidden = !table.may("settings");
    optionsCard.hidden = fields.length === 0 && hostOnly.hidden;
    offer.hidden = !table.isOwner || !view.owner_is_teacher || view.slow;
    setText(standIn, view.slow && table.isOwner ? t("shell/table.slow_host") : standInNote(table));
    standIn.hidden = !standIn.textContent;
    const { min_players, max_players } = view.limits;
    start.hidden = !mayStart(table) || players > max_players;
    start.disabled = players < min_players;
    setText(waiting, waitingFor(table, players));
    setText(length, game.describeLength?.(view) ?? "");
    const own = start.hidden && (makeRoom(table, players) || ownMove(table, players));
    move.hidden = !own;
    if (own) setText(move, own.label);
    move.onclick = own ? own.run : null;
    otherGame.hidden = !table.may("lobby");
    for (const part of [...ownFigure, roster, tools, settings, options]) part.update(view);
    columns.classList.toggle("busy", everyone.length > FEW);
    columns.classList.toggle("crowded", everyone.length > MANY);
    refit?.(everyone.length);
  }

  onAbort(signal, () => {
    clearTimeout(timeout);
    fill(options.node); // They may be another game's, while the next scene loads.
  });
  return update;
}

/**
 * @param {Table} table
 * @param {number} players
 */
function waitingFor(table, players) {
  const { view, isHost } = table;
  const { min_players, max_players: most } = view.limits;
  if (isAbandoned(view)) return t("shell/table.host_left");
  if (view.host === null) return t("shell/table.first_hosts");
  if (players > most) return t("shell/table.must_sit_out", { count: players - most, most });
  if (players < min_players) return t("shell/table.need_players", { count: min_players - players });
  if (isHost) return "";
  const watches = view.you !== null && view.seats[view.you].role === "audience";
  if (watches && players === most) return t("shell/table.you_watch", { most });
  const { name, connected } = view.seats[view.host];
  if (mayStart(table)) return t("shell/table.start_for_host", { name });
  return connected
    ? t("shell/table.host_starts", { name })
    : t("shell/table.host_starts_offline", { name });
}

/**
 * Bots leave, and then lots are drawn.
 * @param {Table} table
 * @param {number} players
 */
function makeRoom(table, players) {
  const run = () => table.actAsHost({ type: "lobby", reseat: true, at: table.view.at });
  const needed = players > table.view.limits.max_players && table.may("lobby");
  return needed && { label: t("shell/table.make_room"), run };
}

/**
 * Sitting out while there are too many players, and coming back while there is room.
 * @param {Table} table
 * @param {number} players
 */
function ownMove(table, players) {
  const { you, seats, limits } = table.view;
  if (you === null || table.screen) return false;
  if (seats[you].role === "player") {
    return players > limits.max_players && moveEntry(table, you, "audience");
  }
  const mayReturn = seats[you].role === "audience" && players < limits.max_players;
  const entry = mayReturn && moveEntry(table, you, "player");
  return entry && { ...entry, label: t("shell/table.play_along") };
}

function networkHints() {
  const hint = (/** @type {string} */ cause) => h("li", null, t(`shell/table.hint_${cause}`));
  const list = h("ul", null, ["wifi", "firewall", "vpn"].map(hint));
  return h("div", { class: "notice lobby-hints" }, h("b", null, t("shell/table.hints")), list);
}
