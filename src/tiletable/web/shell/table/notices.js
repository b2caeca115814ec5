// What the host must know or decide. Nothing here takes the focus from the game.

import { h, keyed } from "../dom.js";
import { iconButton } from "../icons.js";
import { t } from "../text.js";
import { toast } from "../toast.js";

/**
 * @param {import("../types.js").Table} table
 * @returns {import("../types.js").Mounted}
 */
export function mountNotices(table) {
  const claims = h("div", { class: "stack" });
  /** @type {HTMLElement} */
  const polling = h(
    "div",
    { class: "card row spread", hidden: true },
    h("p", null, t("shell-table.polling")),
    iconButton("close", t("shell.close"), () => polling.remove()),
  );
  const shelf = h(
    "aside",
    { class: "notices", "aria-label": t("shell-table.for_host"), "aria-live": "polite" },
    claims,
    polling,
  );
  document.body.append(shelf);

  /** @param {{claim: number, seat: number}} request */
  function claimCard({ claim, seat }) {
    const answer = (/** @type {string} */ type) => () => table.actAsHost({ type, claim });
    const name = table.view.seats[seat].name;
    return h(
      "div",
      { class: "card row end" },
      h("p", null, t("shell-table.claim", { name })),
      h("button", { class: "button", onclick: answer("deny_claim") }, t("shell-table.deny")),
      h(
        "button",
        { class: "button primary", onclick: answer("approve_claim") },
        t("shell-table.allow"),
      ),
    );
  }

  let wasHost = table.isHost;
  function update() {
    const { host, owner } = table.view;
    keyed(claims, table.view.claims ?? [], ({ claim }) => claim, claimCard);
    polling.hidden = !table.isHost || table.status !== "polling";
    if (table.isHost && !wasHost) {
      toast(host === owner ? t("shell-table.now_host") : t("shell-table.standing_in"));
    }
    wasHost = table.isHost;
  }

  const off = table.on("status", update);
  return {
    update,
    destroy() {
      off();
      shelf.remove();
    },
  };
}
