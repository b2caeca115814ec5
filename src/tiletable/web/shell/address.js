// The address at which other devices reach this server.

import { link } from "./api.js";
import { optionRow, select } from "./fields.js";
import { serverInfo } from "./recovery.js";
import { readStorage, writeStorage } from "./storage.js";
import { t } from "./text.js";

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
 * An address without "http://" and the last slash.
 * @param {string} address
 */
export const withoutScheme = (address) => address.replace(/^https?:\/\/|\/$/g, "");

/**
 * Tells the address to show, at first and whenever one is picked in any tab of this browser.
 * @param {(chosen: string, all: string[]) => void} listener `chosen` is "" without a network
 * @param {AbortSignal} signal
 */
export async function watchAddress(listener, signal) {
  const all = likeliestFirst((await serverInfo()).addresses);
  const notify = () => {
    listener([readStorage("address", ""), all[0]].find((a) => all.includes(a)) ?? "", all);
  };
  addEventListener("storage", (event) => event.key?.endsWith(".address") && notify(), { signal });
  addEventListener("address", notify, { signal });
  if (!signal.aborted) notify();
}

/**
 * @param {string} chosen
 * @param {string[]} all
 */
export function addressPicker(chosen, all) {
  const choices = all.map((address) => [address, withoutScheme(address)]);
  const control = select(choices, chosen, (address) => {
    writeStorage("address", address);
    dispatchEvent(new Event("address"));
  });
  return optionRow(t("shell.address"), control);
}
