// The owner's way back on another device. The link carries the seat's token in its fragment,
// which a browser sends to no server.

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { heldTickets } from "../seats.js";
import { createShare } from "../share.js";
import { t } from "../text.js";

/** @typedef {import("../types.js").Table} Table */

/** Null if the address has no token, and "" if it has one that cannot be right. */
export function tokenInAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  return token === null || /^[\w-]{1,128}$/.test(token) ? token : "";
}

/**
 * Shows the link only on request, as this screen may be projected.
 * @param {Table} table
 */
export function openHostLink({ view: { code, owner } }) {
  const ticket = heldTickets(code).find(({ seat }) => seat === owner);
  if (!ticket) return;
  const onclick = () => {
    const share = createShare(`t/${code}#seat=${ticket.token}`);
    dialog.closed.then(share.destroy);
    reveal.replaceWith(share.node);
  };
  const label = t("shell/table.host_link_show");
  const reveal = h("button", { class: "button primary", onclick }, icon("eye"), label);
  const dialog = openDialog(
    t("shell/table.host_link"),
    h("p", null, t("shell/table.host_link_detail")),
    h("p", { class: "notice" }, t("shell/table.host_link_warning")),
    reveal,
  );
}

/** @param {Table} table */
export function hostLinkOffer(table) {
  const onclick = () => openHostLink(table);
  return h(
    "div",
    { class: "notice host-link-offer row" },
    h("p", null, t("shell/table.host_link_offer")),
    h("button", { class: "button", onclick }, icon("lock"), t("shell/table.host_link")),
  );
}
