// Tells the table which seats are played on this device, for games in which those take turns.

import { call } from "../api.js";
import { updateVisit, visitAt } from "../seats.js";
import { t } from "../text.js";
import { toast } from "../toast.js";

/** @import { Table, View } from "../types.js" */

const drawn = Math.floor(Math.random() * 2 ** 31);

/**
 * Everyone at the table sees it, so each table gets another.
 * @param {string} code
 */
function deviceAt(code) {
  const device = visitAt(code)?.device ?? drawn;
  updateVisit(code, { device });
  return device;
}

/**
 * Takes a seat from the shared device that it was on, which then lets go of it.
 * @param {View} view the seat's
 * @param {string} token
 */
export async function moveSeatHere({ code, you, seats, version }, token) {
  if (seats[Number(you)].device === null) return;
  const device = deviceAt(code);
  const action = { type: "set_device", device, id: `device-${device}-${version}` };
  await call("POST", `api/tables/${code}/actions`, action, { token });
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function declareDevice(table, signal) {
  const device = deviceAt(table.view.code);
  const declared = new Set();

  function update() {
    const { seats } = table.view;
    // A seat that was just added may not be in this view yet.
    const local = table.localSeats.filter((seat) => seats[seat] && !seats[seat].left);
    const here = local.filter((seat) => [null, device].includes(seats[seat].device));
    const moved = local.find((seat) => !here.includes(seat));
    if (moved !== undefined && here.length > 0) {
      toast(t("shell/table.moved", { name: seats[moved].name }));
      return table.dropSeat(moved);
    }
    for (const seat of here.length > 1 ? here : []) {
      if (seats[seat].device !== null || declared.has(seat)) continue;
      declared.add(seat);
      table.act({ type: "set_device", device }, { seat });
    }
  }

  table.on("view", update, signal);
  update();
}
