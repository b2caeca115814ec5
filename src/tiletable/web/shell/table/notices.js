// What the host must know or decide. Nothing here takes the focus from the game.

import { h } from "../dom.js";
import { iconButton } from "../icons.js";
import { onAbort } from "../lifetime.js";
import { t } from "../text.js";
import { toast } from "../toast.js";
import { createClaims } from "./claims.js";
import { standInNote, waitsForOwner } from "./hosting.js";

/**
 * @param {import("../types.js").Table} table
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
  function update() {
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
