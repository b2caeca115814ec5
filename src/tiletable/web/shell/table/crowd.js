// The lobby's roster: everybody's figure, alive.

import { fill, h, set } from "../dom.js";
import { icon } from "../icons.js";
import { shrinkToFit } from "../page.js";
import { t } from "../text.js";
import { createActor, keepFidgeting, playArrival } from "./antics.js";
import { openAvatarPicker } from "./avatar-picker.js";
import { createRoster, seatsIn } from "./roster.js";

/** @import { Seat, Table } from "../types.js" */

// With more people than this, a TV has no room for the audience's names.
const PACKED = 55;

/**
 * On a seat of this device, the figure is a button that changes it.
 * @param {Table} table
 * @param {number} number
 */
function createFace(table, number) {
  const actor = createActor();
  const node = h("span", null, actor.node);
  const dress = h("button", { class: "dress", onclick: () => openAvatarPicker(table, number) });
  /** @param {Seat} seat */
  function update(seat) {
    actor.update(seat);
    if (!table.localSeats.includes(number)) return;
    set(dress, { "aria-label": t("shell/avatars.pick_for", { name: seat.name }) });
    // A player who is added on this device is seated a moment before being known as its own.
    if (!dress.parentNode) fill(node, fill(dress, actor.node, icon("pencil")));
  }
  return { node, update };
}

/**
 * @param {Table} table
 * @param {HTMLElement} root where figures fidget
 * @param {AbortSignal} signal
 */
export function createCrowd(table, root, signal) {
  const roster = createRoster(table, { createFace: (seat) => createFace(table, seat) });
  roster.node.classList.add("crowd");
  keepFidgeting(root, signal);
  const everyone = () => seatsIn(table.view, "player", "audience", "presenter");
  let present = new Set(everyone());
  function update() {
    const arrival = everyone().find((seat) => !present.has(seat));
    present = new Set(everyone());
    if (arrival !== undefined) playArrival(arrival);
    roster.node.classList.toggle("packed", present.size > PACKED);
    roster.update();
  }
  return { node: roster.node, update };
}

/**
 * Keeps the crowd on a shared screen. Finding its size takes many layouts, so that is done only
 * when it has outgrown its box or somebody has left, and once a frame.
 * @param {HTMLElement} box
 * @param {HTMLElement} crowd
 * @param {AbortSignal} signal
 * @returns {(people: number) => void}
 */
export function fitCrowd(box, crowd, signal) {
  const refit = shrinkToFit(box, crowd, signal);
  let fitted = 0;
  let frame = 0;
  return (people) => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (people < fitted || crowd.offsetHeight > box.clientHeight + 1) refit();
      fitted = people;
    });
  };
}
