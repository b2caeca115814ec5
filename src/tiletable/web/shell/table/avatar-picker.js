// Choosing one's figure and colours.

import { figure } from "../avatar.js";
import { openDialog } from "../dialog.js";
import { button, h, renderOnChange, set } from "../dom.js";
import { BOT_FIGURES, FIGURES } from "../figures.js";
import { saveAvatar } from "../seats.js";
import { play } from "../sound.js";
import { listed, t } from "../text.js";
import { createActor } from "./antics.js";

/** @import { Table } from "../types.js" */

const COLOURS = ["blue", "red", "yellow", "green"];
const PAIRS = COLOURS.flatMap((first, index) =>
  COLOURS.slice(index + 1).map((second) => /** @type {[string, string]} */ ([first, second])),
);

/**
 * @param {Table} table
 * @param {number} seat
 * @param {import("../seats.js").AvatarChoice} choice
 */
function choose(table, seat, choice) {
  play("flip");
  saveAvatar(table.view.seats[seat].name, choice);
  if (seat === table.localSeats[0]) saveAvatar("", choice);
  table.act({ type: "set_avatar", ...choice }, { seat });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function createSwatches(table, seat) {
  const swatches = PAIRS.map((colours) => {
    const label = listed(colours.map((colour) => t(`shell/avatars.colour.${colour}`)));
    const style = { "--front": `var(--${colours[0]})`, "--back": `var(--${colours[1]})` };
    const onclick = () => choose(table, seat, { colours });
    return h("button", { class: "swatch", "aria-label": label, style, onclick });
  });
  const label = t("shell/avatars.colours");
  const props = { class: "swatches", role: "group", "aria-label": label, "data-repeatable": true };
  function update() {
    const worn = String(table.view.seats[seat].avatar.colours);
    PAIRS.forEach((pair, index) => {
      set(swatches[index], { "aria-pressed": String(pair) === worn });
    });
  }
  return { node: h("div", props, swatches), update };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} name the figure's
 * @param {() => unknown} done
 */
function createOption(table, seat, name, done) {
  const onclick = () => {
    choose(table, seat, { figure: name });
    done();
  };
  const node = h("button", { onclick, "data-meaning": name });
  const draw = renderOnChange(node, (/** @type {[string, string]} */ colours) =>
    figure({ avatar: { figure: name, colours }, bot: false }),
  );
  function update() {
    const { seats } = table.view;
    const own = seats[seat].avatar.figure === name;
    const wearer = !own && seats.find((other) => !other.left && other.avatar.figure === name);
    const called = t(`shell/avatars.figure.${name}`);
    const label = wearer ? t("shell/avatars.worn", { figure: called, name: wearer.name }) : called;
    set(node, { "aria-label": label, title: label, "aria-pressed": own, class: wearer && "worn" });
    draw(seats[seat].avatar.colours);
  }
  return { node, update };
}

/**
 * @param {Table} table
 * @param {number} seat one of this device's
 */
export function openAvatarPicker(table, seat) {
  const { name } = table.view.seats[seat];
  const shared = table.localSeats.length > 1;
  const dialog = openDialog(t(shared ? "shell/avatars.pick_for" : "shell/avatars.pick", { name }));
  const swatches = createSwatches(table, seat);
  const options = Object.keys(FIGURES)
    .filter((each) => !BOT_FIGURES.includes(each))
    .map((each) => createOption(table, seat, each, dialog.close));
  const nodes = options.map(({ node }) => node);
  dialog.node.classList.add("avatar-picker", "felt");
  dialog.body.append(swatches.node, h("div", { class: "figure-options" }, nodes));
  function update() {
    if (table.view.status !== "lobby") return dialog.close();
    for (const part of [swatches, ...options]) part.update();
  }
  update();
  table.on("view", update, dialog.signal);
}

/**
 * The figure of this device's player, with the colours one tap away.
 * @param {Table} table
 * @param {number} seat
 */
export function createOwnFigure(table, seat) {
  const actor = createActor();
  const swatches = createSwatches(table, seat);
  const pick = button([actor.node, h("span", { class: "fit" }, t("shell/avatars.pick"))], () =>
    openAvatarPicker(table, seat),
  );
  const node = h("div", { class: "own-figure card felt" }, pick, swatches.node);
  function update() {
    const own = table.view.seats[seat];
    // Those who share a device tap their figures among the players.
    node.hidden = String(table.localSeats) !== String(seat) || own.role === "presenter";
    actor.update(own);
    swatches.update();
  }
  return { node, update };
}
