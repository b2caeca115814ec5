// Who is waited for, where people take turns on a device or build with real tiles.

import { isOffline, names, waitingFor } from "../../../tangram/web/stage/people.js";
import { t } from "../../../web/shell/text.js";
import { inTurn } from "../sharing/turns.js";

/** @import { View } from "../types.js" */

/** @param {View} view */
export const waitingForTurn = (view) => waitingFor(view, inTurn(view.state));

/**
 * Who waits for a shared device.
 * @param {View} view
 */
export const whoIsNext = ({ seats, state: { queued } }) =>
  queued.length ? t("show-and-tile.pass.next", { names: names(seats, queued) }) : "";

/**
 * Someone who builds with real tiles is there, though their phone sleeps.
 * @param {View} view
 * @param {number} seat
 */
export const isAway = (view, seat) => isOffline(view, seat) && !view.state.cardboard.includes(seat);
