// The bar's menu at a table.

import { link } from "../api.js";
import { confirmed, openDialog, openMenu } from "../dialog.js";
import { button, h, renderOnChange, setText } from "../dom.js";
import { GAMES } from "../games.js";
import { childController } from "../lifetime.js";
import { dropTicket, stopWatching } from "../seats.js";
import { createShare } from "../share.js";
import { t } from "../text.js";
import { toastError } from "../toast.js";
import { pickGame } from "./game-picker.js";
import { createSettings, standInNote } from "./hosting.js";
import { openInvite, seatLinkEntry } from "./invite.js";
import { addLocalPlayer } from "./lobby-tools.js";
import { createRoster } from "./roster.js";

/** @import { MenuEntry, Screens, Table } from "../types.js" */

/**
 * @param {Table} table
 * @param {Screens | null} game
 * @param {HTMLAnchorElement} pictures
 * @param {HTMLElement} finished
 * @returns {MenuEntry[]}
 */
export function tableMenu(table, game, pictures, finished) {
  const { view, isOwner, may, screen } = table;
  const seated = table.localSeats.length > 0;
  const inLobby = view.status === "lobby";
  /** @type {(label: string, run: () => unknown, danger?: boolean) => MenuEntry} */
  const entry = (label, run, danger) => ({ label, run, danger });
  const newTab = (/** @type {string} */ path) => () =>
    window.open(link(path), "_blank", "noopener");
  const people = may("settings") ? t("shell/table.people_settings") : t("shell/table.people");
  const here = `t/${view.code}`;
  return [
    ...((!inLobby && game?.menu?.(table)) || []),
    !pictures.hidden && entry(t("shell/table.pictures"), () => pictures.click()),
    !finished.hidden && entry(t("shell/table.finished"), () => finished.click()),
    !screen && entry(people, () => openPeople(table)),
    entry(t("shell/table.invite"), () => openInvite(table)),
    Boolean(GAMES[view.game].rules) && entry(t("shell.rules"), newTab(`rules/${view.game}`)),
    !screen && entry(t("shell/table.open_screen"), newTab(`${here}/screen`)),
    screen && document.fullscreenEnabled && entry(t("shell/table.full_screen"), toggleFullScreen),
    seated &&
      !inLobby &&
      view.limits.joins_late &&
      Boolean(GAMES[view.game].sharesDevice) &&
      entry(t("shell/table.add_local"), () => addLocalPlayer(table)),
    seated && seatLinkEntry(table),
    seated &&
      (isSecureContext || view.slow) &&
      entry(t("shell/table.notifications"), openNotifications),
    isOwner &&
      view.number > 0 &&
      entry(t("shell/table.gallery_link"), () => openGalleryLink(table)),
    seated && inLobby && entry(t("shell/table.second_tab"), newTab(`${here}?new`)),
    !seated && !screen && entry(t("shell/table.take_seat"), () => stopWatching(view.code)),
    may("lobby") && entry(t("shell.other_game"), () => pickGame(table)),
    may("lobby") && !inLobby && entry(t("shell.to_lobby"), () => backToLobby(table)),
    seated && entry(t("shell/table.leave"), () => askWhoLeaves(table), true),
    isOwner && entry(t("shell/table.delete"), () => deleteTable(table), true),
  ].filter((found) => found !== false);
}

const openNotifications = async () => (await import("./reminders.js")).openNotifications();

const toggleFullScreen = () =>
  document.fullscreenElement
    ? // eslint-disable-next-line tscompat/tscompat -- Offered only with `fullscreenEnabled`.
      document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** @param {Table} table */
function openPeople(table) {
  const roster = createRoster(table, { withLeavers: true });
  const note = h("p", { class: "notice" });
  const settings = createSettings(table);
  const update = () => {
    roster.update();
    settings.update(table.view);
    settings.node.hidden = !table.may("settings");
    setText(note, standInNote(table));
    note.hidden = !note.textContent;
  };
  update();
  const dialog = openDialog(t("shell/table.people"), note, roster.node, settings.node);
  table.on("view", update, dialog.signal);
}

/** @param {Table} table */
function openGalleryLink(table) {
  const node = h("div", { class: "stack" });
  const { signal } = openDialog(t("shell/table.gallery_link"), node);
  const send = (/** @type {string} */ type) => () => table.actAsHost({ type });
  let sharing = childController(signal);
  const draw = renderOnChange(node, (/** @type {string | null} */ key) => {
    sharing.abort();
    if (!key) {
      const reopen = button(t("shell/table.new_link"), send("open_gallery"));
      return [h("p", null, t("shell/table.revoked")), reopen];
    }
    const revoke = button(t("shell/table.revoke"), send("revoke_gallery"));
    sharing = childController(signal);
    const share = createShare(`g/${key}`, sharing.signal);
    return [h("p", null, t("shell/table.gallery_detail")), share, revoke];
  });
  draw(table.view.gallery);
  table.on("view", ({ gallery }) => draw(gallery), signal);
}

/** @param {Table} table */
async function backToLobby(table) {
  const over = table.view.status === "over";
  if (over || (await confirmed(t("shell/table.abandon_question"), t("shell.to_lobby")))) {
    table.actAsHost({ type: "lobby" });
  }
}

/** @param {Table} table */
function askWhoLeaves(table) {
  const { seats } = table.view;
  const here = table.localSeats.filter((seat) => !seats[seat].left);
  if (here.length < 2) return leave(table, t("shell/table.leave_question"));
  const each = here.map((seat) => ({
    label: seats[seat].name,
    run: () => leave(table, seats[seat].name, seat),
  }));
  const all = t("shell/table.leave_all");
  const everyone = { label: all, run: () => leave(table, all), danger: true };
  openMenu(t("shell/table.leave_who"), [...each, everyone]);
}

/**
 * @param {Table} table
 * @param {string} question
 * @param {number} [only] the one seat that leaves a shared device
 */
async function leave(table, question, only) {
  const asOwner = only === undefined ? table.isOwner : only === table.view.owner;
  const detail = asOwner ? t("shell/table.leave_as_owner") : "";
  if (!(await confirmed(question, t("shell/table.leave"), detail))) return;
  const leaving = only === undefined ? table.localSeats : [only];
  await Promise.allSettled(leaving.map((seat) => table.act({ type: "leave" }, { seat })));
  if (only === undefined) location.assign(link(""));
}

/** @param {Table} table */
async function deleteTable(table) {
  const [question, detail] = [t("shell/table.delete_question"), t("shell/table.delete_detail")];
  if (!(await confirmed(question, t("shell/table.delete"), detail))) return;
  table.remove().then(() => {
    dropTicket(table.view.code);
    location.assign(link(""));
  }, toastError);
}
