// Hands one of our pages to another device: as a QR code, as text, and by the clipboard.

import { ownAddress, tunnelButton, watchAddress } from "./address.js";
import { call, link } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./text.js";
import { toast, toastError } from "./toast.js";

/** The server's limit. A denser code could not be scanned from across a room. */
const MAX_QR_LENGTH = 300;

/** @param {string} url */
export function qrCode(url) {
  // The styles set the size. These keep a square free until the image has come.
  const image = h("img", { class: "qr", width: 100, height: 100, alt: t("shell.qr", { url }) });
  if (url.includes("#")) {
    // A fragment is a secret, and a proxy would log it as part of a query.
    call("POST", "api/qr.svg", { url }).then(
      (file) => (image.src = URL.createObjectURL(file)),
      toastError,
    );
  } else {
    image.src = link(`api/qr.svg?url=${encodeURIComponent(url)}`);
  }
  return image;
}

/**
 * `navigator.clipboard` is missing on plain http.
 * @param {string} url
 */
export function copyButton(url) {
  const node = button([icon("copy"), t("shell.copy")], () => {
    // Chromium copies nothing from a box that is too small for its text, and reports success.
    const style = { position: "fixed", top: "0", left: "0", opacity: "0" };
    const source = h("input", { style, value: url, readonly: true });
    node.after(source);
    source.select();
    toast(document.execCommand("copy") ? t("shell.copied") : url);
    source.remove();
    node.focus();
  });
  return node;
}

/**
 * The device's own share sheet, which plain http lacks. Closing it is no error.
 * @param {string} url
 */
const sendButton = (url) =>
  "share" in navigator &&
  button([icon("upload"), t("shell.send")], () => navigator.share({ url }).catch(() => {}));

/**
 * @param {string} path such as "g/KEY/2"
 * @param {AbortSignal} signal
 */
export function createShare(path, signal) {
  const node = h("div", { class: "share" });
  watchAddress((address) => {
    const url = (address || ownAddress()) + path;
    const qr = address
      ? url.length <= MAX_QR_LENGTH && qrCode(url)
      : h("p", { class: "muted" }, t("shell.no_network"));
    fill(
      node,
      qr,
      h("p", { class: "share-url" }, url),
      h("div", { class: "row centre" }, copyButton(url), sendButton(url)),
      !address && tunnelButton(),
    );
  }, signal);
  return node;
}

/**
 * @param {string} key the gallery's
 * @param {number} number the game's
 */
export function galleryShareButton(key, number) {
  const label = t("shell.gallery.share");
  return button([icon("copy"), label], () => {
    const { body, signal } = openDialog(label, h("p", null, t("shell.gallery.share_detail")));
    body.append(createShare(`g/${key}/${number}`, signal));
  });
}
