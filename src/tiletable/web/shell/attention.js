// Tells someone who looks elsewhere that a table waits for them: by the tab's title and icon, and
// by a notification. It needs the texts "shell/turn".

/* eslint-disable tscompat/tscompat -- `notificationState` looks for `Notification`. */

import { link } from "./api.js";
import { assetUrl } from "./assets.js";
import { GAMES } from "./games.js";
import { setTitlePrefix } from "./page.js";
import { updateVisit, visitAt } from "./seats.js";
import { readStorage, writeStorage } from "./storage.js";
import { t } from "./text.js";

/** @import { Situation } from "./situation.js" */
/** @import { View } from "./types.js" */

/** @type {Map<string, Notification>} by table */
const shown = new Map();

/** @param {string} label "" while nothing waits */
export function markTab(label) {
  setTitlePrefix(label && `● ${label} · `);
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const href = assetUrl(`web/shell/${label ? "logo-waiting" : "logo"}.svg`);
  if (icon.href !== href) icon.href = href;
}

/** @returns {"on" | "off" | "blocked" | "insecure" | "unsupported"} */
export function notificationState() {
  if (!isSecureContext) return "insecure";
  if (!("Notification" in window)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  if (Notification.permission === "granted") return readStorage("notify", true) ? "on" : "off";
  // Android would ask for permission, and then show only a service worker's notifications.
  return /Android/.test(navigator.userAgent) ? "unsupported" : "off";
}

/**
 * Call it from a tap, since it may ask for permission.
 * @param {boolean} wanted
 */
export async function setNotifications(wanted) {
  writeStorage("notify", wanted);
  if (wanted) await Notification.requestPermission();
}

/**
 * Notifies of a turn once, however many tabs learn of it, and not at all if one has shown it.
 * @param {View} view
 * @param {Situation} situation
 */
export function notifyOnce({ code, game }, { call, label, company }) {
  if (!call || !document.hidden) {
    shown.get(code)?.close();
    shown.delete(code);
  }
  if (!call || visitAt(code)?.told === call) return;
  updateVisit(code, { told: call });
  if (!document.hidden || notificationState() !== "on") return;
  const body = t("shell/turn.notification", { title: GAMES[game].title, names: company });
  const options = { body, tag: `${code} ${call}`, icon: assetUrl("web/shell/logo.svg") };
  try {
    shown.get(code)?.close();
    const notification = new Notification(label, options);
    shown.set(code, notification);
    notification.onclick = () => {
      window.focus();
      notification.close();
      const path = link(`t/${code}`);
      if (location.pathname.toUpperCase() !== path.toUpperCase()) location.assign(path);
    };
  } catch {
    // A phone that asks for the desktop site does not say that it is one.
  }
}
