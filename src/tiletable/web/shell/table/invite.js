// Links to a table: the code, link and QR code that invite others, and the way to a seat's own.

import {
  addressPicker,
  ownAddress,
  tunnelButton,
  watchAddress,
  withoutScheme,
} from "../address.js";
import { openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { copyButton, qrCode } from "../share.js";
import { t } from "../text.js";

/** @import { Table } from "../types.js" */

// A tunnel's address may be twice as long, and at full size it would push the QR code off the TV.
const LONG_ADDRESS = 36;

/**
 * Lets a line break before the port or the path, so that it need not break inside one.
 * @param {string} address
 */
const breakable = (address) => address.split(/(?=[:/])/).flatMap((part) => [part, h("wbr")]);

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function createInvite(table, signal) {
  const { code } = table.view;
  const node = h("div", { class: "invite" });
  watchAddress((address, all) => {
    const url = `${address || ownAddress()}t/${code}`;
    node.classList.toggle("over-internet", address.startsWith("https:"));
    node.classList.toggle("long-address", address.length > LONG_ADDRESS);
    const refocus = node.contains(document.activeElement);
    fill(
      node,
      address && qrCode(url),
      h(
        "div",
        { class: "invite-words" },
        h("p", { class: "muted" }, address ? t("shell/table.scan") : t("shell.no_network")),
        h("p", { class: "address" }, breakable(withoutScheme(address))),
        h(
          "p",
          { class: "code one-line" },
          table.screen ? [...code].map((letter) => h("span", null, letter)) : code,
        ),
        !table.screen && copyButton(url),
      ),
      all.length > 1 && (table.screen || table.isHost) && addressPicker(address, all),
      tunnelButton(),
    );
    if (refocus) node.querySelector("select")?.focus();
  }, signal);
  return node;
}

/** @param {Table} table */
export function openInvite(table) {
  const { body, signal } = openDialog(t("shell/table.invite"));
  body.append(createInvite(table, signal));
}

/**
 * @param {Table} table
 * @returns {import("../types.js").MenuEntry}
 */
export function seatLinkEntry(table) {
  const whose =
    table.localSeats.length > 1 ? "seat_links" : table.isOwner ? "host_link" : "seat_link";
  const label = t(`shell/table.${whose}`);
  return { label, run: async () => (await import("./seat-link.js")).openSeatLinks(table, label) };
}

/** @param {Table} table */
export function hostLinkOffer(table) {
  return h(
    "div",
    { class: "notice host-link-offer row" },
    h("p", null, t("shell/table.host_link_offer")),
    button([icon("lock"), t("shell/table.host_link")], () => seatLinkEntry(table).run()),
  );
}
