// What the host's buttons in the lobby do: add players, rotate them, and start the game.

import { askText, confirmed, openMenu } from "../dialog.js";
import { button, h } from "../dom.js";
import { MAX_NAME_LENGTH } from "../fields.js";
import { BOT_LEVELS, GAMES } from "../games.js";
import { icon } from "../icons.js";
import { linkButton } from "../page.js";
import { optionalText, t } from "../text.js";
import { toastError } from "../toast.js";
import { seatsIn } from "./roster.js";
import { mayManage } from "./seat-menu.js";
import { noDeviceText, playersWithoutDevice } from "./shared-devices.js";

/**
 * @param {import("../types.js").Table} table
 * @returns {{node: HTMLElement, update: () => void}}
 */
export function createTools(table) {
  const { code, game, limits } = table.view;
  const addBot = button([icon("bot"), t("shell/table.add_bot")], () => {
    const levels = BOT_LEVELS.map((level) => ({
      label: t(`shell.level.${level}`),
      run: () => table.actAsHost({ type: "add_bot", level }),
    }));
    openMenu(t("shell/table.add_bot"), levels);
  });
  const addLocal = button([icon("plus"), t("shell/table.add_local")], () => addLocalPlayer(table));
  const next = optionalText(`${game}.rotate`) || t("shell/table.rotate_players");
  const rotate = button([icon("rotate"), next], () => rotatePlayers(table));
  const everyone = button([icon("people"), t("shell/table.everyone_plays")], () =>
    bringEveryoneIn(table),
  );
  const openScreen = [icon("tv"), t("shell/table.open_screen")];
  const tv = linkButton(openScreen, `t/${code}/screen`, { target: "_blank" });
  const node = h("div", { class: "row" }, everyone, addLocal, addBot, rotate, tv);

  function update() {
    const room = limits.max_players - seatsIn(table.view, "player").length;
    const onlookers = table.may("set_role") ? seatsIn(table.view, "audience").length : 0;
    // The shared device need not be the host's.
    const guestMayAdd = table.localSeats.length > 0 && !table.view.settings.locked;
    addLocal.hidden = !GAMES[game].sharesDevice || !(table.isHost || guestMayAdd);
    node.hidden = !table.isHost && addLocal.hidden;
    tv.hidden = !table.isHost;
    addBot.hidden = !table.may("add_bot");
    addBot.disabled = addLocal.disabled = room <= 0;
    rotate.hidden = onlookers === 0 || room < 0;
    everyone.hidden = onlookers === 0 || onlookers > room;
  }
  return { node, update };
}

/** @param {import("../types.js").Table} table */
export async function addLocalPlayer(table) {
  const field = { label: t("shell/table.name"), maxlength: MAX_NAME_LENGTH };
  const name = await askText(t("shell/table.add_local"), { ...field, yes: t("shell.join") });
  if (name !== null) table.addLocalPlayer(name).catch(toastError);
}

/**
 * Asks first if the game would wait for someone who has no screen.
 * @param {import("../types.js").Table} table
 */
export async function startGame(table) {
  const { at, limits } = table.view;
  const screenless = playersWithoutDevice(table);
  if (screenless.length > 0 && table.may("set_role")) {
    const enough = seatsIn(table.view, "player").length - screenless.length >= limits.min_players;
    const question = noDeviceText(table.view, screenless);
    const yes = enough ? t("shell/table.start_without") : t("shell/table.to_audience");
    if (!(await confirmed(question, yes, t("shell/table.own_device")))) return;
    const moved = await Promise.allSettled(screenless.map((seat) => bench(table, seat)));
    if (!enough || moved.some(({ status }) => status === "rejected")) return;
  }
  table.actAsHost({ type: "start", at });
}

/**
 * Moves a player to the audience, from where a change of game brings them back.
 * @param {import("../types.js").Table} table
 * @param {number} seat
 */
const bench = (table, seat) =>
  table.actAsHost({ type: "set_role", seat, role: "audience", waiting: true });

const FIRST_GROUP = 6;

/**
 * Swaps players for the next group of the audience. The host and the bots stay where they are.
 * @param {import("../types.js").Table} table
 */
function rotatePlayers(table) {
  const { view } = table;
  const plays = (/** @type {number} */ seat) => view.seats[seat].role === "player";
  const circle = seatsIn(view, "player", "audience").filter(
    (seat) => seat !== view.host && seat !== view.owner && !view.seats[seat].bot,
  );
  // The next group begins the longest run of onlookers: a short one is a gap in the present group.
  const queues = circle.map((_, first) => [...circle.slice(first), ...circle.slice(0, first)]);
  const [queue] = queues.sort((a, b) => b.findIndex(plays) - a.findIndex(plays));
  if (!queue) return;
  const playing = queue.filter(plays);
  const room = view.limits.max_players - seatsIn(view, "player").length + playing.length;
  const waiting = queue.filter((seat) => !plays(seat));
  const entering = waiting.slice(0, Math.min(room, playing.length || FIRST_GROUP));
  for (const seat of playing.slice(0, entering.length)) bench(table, seat);
  for (const seat of entering) table.actAsHost({ type: "set_role", seat, role: "player" });
}

/** @param {import("../types.js").Table} table */
function bringEveryoneIn(table) {
  for (const seat of seatsIn(table.view, "audience")) {
    if (mayManage(table, "set_role", seat))
      table.actAsHost({ type: "set_role", seat, role: "player" });
  }
}
