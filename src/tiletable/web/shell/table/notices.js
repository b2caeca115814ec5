// What the host must know or decide. Nothing here takes the focus from the game.

import { h } from "../dom.js";
import { iconButton } from "../icons.js";
import { onAbort } from "../lifetime.js";
import { readStorage } from "../storage.js";
import { t } from "../text.js";
import { toast } from "../toast.js";
import { createClaims } from "./claims.js";
import { standInNote, waitsForOwner } from "./hosting.js";

/** @import { Table } from "../types.js" */

/** @param {Table} table */
const needsNameRequests = ({ view, nameRequests }) =>
  nameRequests.length > 0 || view.name_pending || readStorage(`asked.${view.code}`, null) !== null;

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function mountNotices(table, signal) {
  const claims = createClaims(table);
  /** @type {HTMLElement} */
  const polling = h(
    "div",
    { class: "card row spread", hidden: true },
    h("p", null, t("shell/table.polling")),
    iconButton("close", t("shell.close"), () => polling.remove()),
  );
  const container = h(
    "aside",
    { class: "notices", "aria-label": t("shell/table.for_host"), "aria-live": "polite" },
    claims.node,
    polling,
  );
  document.body.append(container);

  const hostRole = () =>
    table.isOwner ? "owner" : table.isHost && !waitsForOwner(table) && "stand-in";
  let before = hostRole();
  let hasNameRequests = false;
  function update() {
    if (!hasNameRequests && needsNameRequests(table)) {
      hasNameRequests = true;
      import("./name-requests.js").then(({ mountNameRequests }) =>
        mountNameRequests(container, table, signal),
      );
    }
    claims.update();
    polling.hidden = !table.isHost || table.status !== "polling";
    const now = hostRole();
    if (now && now !== before) toast(standInNote(table) || t("shell/table.now_host"));
    before = now;
  }

  table.on("status", update, signal);
  onAbort(signal, () => container.remove());
  return update;
}
