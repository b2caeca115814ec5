// How others get to this table: its code, a link and a QR code, at an address that phones reach.

import { addressPicker, ownAddress, spoken, watchAddress } from "../address.js";
import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { copyButton, qrCode } from "../share.js";
import { t } from "../text.js";

/** @typedef {import("../types.js").Table} Table */

/**
 * Lets a line break before the port or the path, so that it need not break inside one.
 * @param {string} address
 */
const breakable = (address) => address.split(/(?=[:/])/).flatMap((part) => [part, h("wbr")]);

/**
 * @param {Table} table
 * @returns {{node: HTMLElement, destroy: () => void}}
 */
export function createInvite(table) {
  const { code } = table.view;
  const node = h("div", { class: "invite" });
  const destroy = watchAddress((address, all) => {
    const url = `${address || ownAddress()}t/${code}`;
    const refocus = node.contains(document.activeElement);
    fill(
      node,
      address && qrCode(url),
      h(
        "div",
        { class: "invite-words" },
        h("p", { class: "muted" }, address ? t("shell/table.scan") : t("shell.no_network")),
        h("p", { class: "address" }, breakable(spoken(address))),
        h("p", { class: "code" }, code),
        !table.screen && copyButton(url),
      ),
      all.length > 1 && (table.screen || table.isHost) && addressPicker(address, all),
    );
    if (refocus) node.querySelector("select")?.focus();
  });
  return { node, destroy };
}

/** @param {Table} table */
export function openInvite(table) {
  const invite = createInvite(table);
  openDialog(t("shell/table.invite"), invite.node).closed.then(invite.destroy);
}
