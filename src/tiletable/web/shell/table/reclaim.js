// Reclaiming one's seat from another device, with the host's consent.

import { fetchView } from "../connection/fetch-view.js";
import { askText, openDialog, openMenu } from "../dialog.js";
import { button, h, renderOnChange, setText } from "../dom.js";
import { listen } from "../lifetime.js";
import { sleep } from "../recovery.js";
import {
  beginClaim,
  outcomeOf,
  pendingRequest,
  sendClaim,
  settleRequest,
  withdrawClaim,
} from "../seat-requests.js";
import { writeStorage } from "../storage.js";
import { explain, t } from "../text.js";

/** @import { View } from "../types.js" */

const POLL_MS = 1000;

/** @param {string} code */
const publicView = (code) => fetchView({ code, token: null, screen: false }).catch(() => null);

/**
 * From a list; or by number, where strangers may not see who is at the table.
 * @param {string} code
 * @param {(seat: number) => unknown} picked
 */
export async function pickSeat(code, picked) {
  const title = t("shell/table.which_seat");
  const entries = ((await publicView(code))?.seats ?? []).flatMap(({ name, bot, left }, seat) =>
    bot || left ? [] : { label: name, run: () => picked(seat) },
  );
  if (entries.length > 0) return void openMenu(title, entries);
  const typed = await askText(title, {
    label: t("shell/table.seat_number"),
    yes: t("shell/table.ask_host"),
    pattern: "[1-9][0-9]{0,3}",
  });
  if (typed) picked(Number(typed) - 1);
}

/**
 * Asks, and waits for the answer. Closing the dialog or the page withdraws the request.
 * @param {string} code
 * @param {number} seat
 * @returns {Promise<"seated" | "denied" | "withdrawn">}
 */
export async function askForSeat(code, seat) {
  if (await settleRequest(code)) return "seated";
  const request = beginClaim(code, seat);
  writeStorage(`asking.${code}`, seat, "tab");

  const number = h("p", { class: "claim-number hide-empty" });
  const notes = h("div", { class: "stack", "aria-live": "polite" });
  const drawNotes = renderOnChange(notes, (/** @type {string[]} */ lines) =>
    lines.map((line) => h("p", null, line)),
  );
  const problem = h("p", { class: "error hide-empty", role: "status" });
  const cancel = button(t("shell.cancel"), () => dialog.close());
  const dialog = openDialog(t("shell/table.asking"), number, notes, problem, cancel);

  const waiting = new AbortController();
  const onLeaving = () => {
    if (request.claim) withdrawClaim(code, request).catch(() => {});
  };
  listen(window, "pagehide", onLeaving, waiting.signal);
  listen(window, "pageshow", ({ persisted }) => persisted && dialog.close(), waiting.signal);
  dialog.closed.then(() => writeStorage(`asking.${code}`, null, "tab"));

  try {
    while (dialog.node.open) {
      try {
        await sendClaim(code, request);
        if (request.claim)
          setText(number, t("shell/table.claim_number", { number: request.claim }));
        const outcome = await outcomeOf(code, request);
        if (outcome && outcome !== "waiting") return "seated";
        // Another tab of this browser may have withdrawn it.
        if (!outcome) return pendingRequest(code)?.token === request.token ? "denied" : "withdrawn";
        drawNotes(describeClaim(await publicView(code), seat));
        setText(problem, "");
      } catch (/** @type {any} */ error) {
        if (!error.transient) throw error;
        setText(problem, explain(error));
      }
      await Promise.race([sleep(POLL_MS), dialog.closed]);
    }
    // If the host was quicker, the seat has already left its old device.
    while (pendingRequest(code)?.token === request.token) {
      if (await settleRequest(code).catch(retryLater)) return "seated";
    }
    return "withdrawn";
  } finally {
    waiting.abort();
    dialog.close();
  }
}

/** @param {any} error */
async function retryLater(error) {
  if (!error.transient) throw error;
  await sleep(POLL_MS);
}

/**
 * Says who can answer the claim, and what approving it does.
 * @param {View | null} view null where spectators are off
 * @param {number} seat
 */
function describeClaim(view, seat) {
  const asking = t("shell/table.asking_detail");
  if (!view) return [asking, t("shell/table.asking_unseen"), t("shell/table.asking_as_host")];
  const { host, owner, seats } = view;
  if (host === null) return [t("shell/table.host_left")];
  const { name, connected } = seats[seat];
  const beyondStandIn = view.owner_is_teacher || (connected && seat !== host);
  const needsOwner = !seats[host].connected || (host !== owner && beyondStandIn);
  return [
    seat === owner ? t("shell/table.asking_as_host") : asking,
    connected && t("shell/table.asking_in_use", { name }),
    seat !== owner && needsOwner && t("shell/table.asking_unattended"),
  ].filter((line) => line !== false);
}
