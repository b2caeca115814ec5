// How others get to this table: its code, a link and a QR code, at an address that phones reach.

import { call, link } from "../api.js";
import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { optionRow } from "../fields.js";
import { icon } from "../icons.js";
import { nap } from "../recovery.js";
import { recall, remember } from "../storage.js";
import { t } from "../text.js";
import { toast } from "../toast.js";

/** @typedef {import("../types.js").Table} Table */

export const ownAddress = () => new URL(link(""), location.href).href;

const LOOPBACK = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

/**
 * The address that brought this page here is known to work, so it beats the server's guesses.
 * An address with a name is no guess: the operator has set it.
 * @param {string[]} offered by the server
 */
function likeliestFirst(offered) {
  const named = offered.filter((address) => !/^[\d.]+$|^\[/.test(new URL(address).hostname));
  const own = LOOPBACK.test(location.hostname) ? [] : [ownAddress()];
  return [...new Set([...named, ...own, ...offered])];
}

/**
 * An address as one would read it out.
 * @param {string} address
 */
export const spoken = (address) => address.replace(/^https?:\/\/|\/$/g, "");

/**
 * Tells the address to show, at first and whenever one is picked in any tab of this browser.
 * @param {(chosen: string, all: string[]) => void} listener `chosen` is "" without a network
 * @returns {() => void} stops
 */
export function watchAddress(listener) {
  const watching = new AbortController();
  (async () => {
    let server = null;
    while (!(server = await call("GET", "api/server").catch(() => null))) await nap(2000);
    const all = likeliestFirst(server.addresses);
    const tell = () => {
      listener([recall("address", ""), all[0]].find((a) => all.includes(a)) ?? "", all);
    };
    addEventListener("storage", (event) => event.key?.endsWith(".address") && tell(), watching);
    addEventListener("address", tell, watching);
    if (!watching.signal.aborted) tell();
  })();
  return () => watching.abort();
}

/**
 * @param {Table} table
 * @returns {{node: HTMLElement, destroy: () => void}}
 */
export function createInvite(table) {
  const { code } = table.view;
  const node = h("div", { class: "invite" });
  const destroy = watchAddress((address, all) => {
    const url = `${address || ownAddress()}t/${code}`;
    const src = link(`api/qr.svg?url=${encodeURIComponent(url)}`);
    const refocus = node.contains(document.activeElement);
    fill(
      node,
      address && h("img", { class: "qr", src, alt: t("shell-table.qr", { url }) }),
      h(
        "div",
        { class: "invite-words" },
        h("p", { class: "muted" }, address ? t("shell-table.scan") : t("shell-table.no_network")),
        h("p", { class: "address" }, spoken(address)),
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
  openDialog(t("shell-table.invite"), invite.node).closed.then(invite.destroy);
}

/**
 * @param {string} chosen
 * @param {string[]} all
 */
function addressPicker(chosen, all) {
  const onchange = () => {
    remember("address", select.value);
    dispatchEvent(new Event("address"));
  };
  const options = all.map((value) => h("option", { value }, spoken(value)));
  const select = h("select", { class: "input", value: chosen, onchange }, options);
  return optionRow(t("shell-table.address"), select);
}

/**
 * `navigator.clipboard` is missing on plain http.
 * @param {string} url
 */
export function copyButton(url) {
  const onclick = () => {
    const source = h("input", { class: "visually-hidden", value: url, readonly: true });
    button.after(source);
    source.select();
    toast(document.execCommand("copy") ? t("shell-table.copied") : url);
    source.remove();
    button.focus();
  };
  const button = h("button", { class: "button", onclick }, icon("copy"), t("shell-table.copy"));
  return button;
}
