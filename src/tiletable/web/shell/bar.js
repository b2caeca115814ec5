// The bar at the top of every page, its menu, and the light or dark theme that is chosen there.

import { link } from "./api.js";
import { assetUrl } from "./assets.js";
import { openMenu, transient } from "./dialog.js";
import { fill, h, set } from "./dom.js";
import { optionRow, select } from "./fields.js";
import { icon, iconButton } from "./icons.js";
import { isMuted, play, setMuted } from "./sound.js";
import { readStorage, writeStorage } from "./storage.js";
import { LANGUAGES, t } from "./text.js";

/** What a page may add: content for the middle, and entries for the menu. */
export const bar = {
  middle: h("div", { class: "bar-middle" }),
  /** @type {() => import("./types.js").MenuEntry[]} */
  entries: () => [],
};

export function mountBar() {
  const home = h(
    "a",
    { class: "bar-home", href: link(""), "aria-label": `Tiletable: ${t("shell.home")}` },
    h("img", { src: assetUrl("web/shell/logo.svg"), alt: "", width: 28, height: 28 }),
    h("span", null, "Tiletable"),
  );
  const menu = iconButton("menu", t("shell.menu"), showMenu);
  document.body.prepend(h("header", { class: "bar felt" }, home, bar.middle, muteButton(), menu));
}

function muteButton() {
  const button = iconButton("sound", t("shell.mute"), () => {
    setMuted(!isMuted());
    play("tap");
    show();
  });
  const show = () => {
    fill(set(button, { "aria-pressed": isMuted() }), icon(isMuted() ? "muted" : "sound"));
  };
  show();
  return button;
}

function showMenu() {
  const themes = { light: t("shell.light"), dark: t("shell.dark") };
  const menu = openMenu(
    t("shell.menu"),
    bar.entries(),
    h(
      "div",
      null,
      preference("theme", t("shell.theme"), themes, applyTheme),
      preference("language", t("shell.language"), LANGUAGES, () => location.reload()),
    ),
  );
  transient(menu);
}

/**
 * @param {string} key
 * @param {string} label
 * @param {Record<string, string>} choices
 * @param {() => void} apply
 */
function preference(key, label, choices, apply) {
  const all = Object.entries({ "": t("shell.automatic"), ...choices });
  const control = select(all, readStorage(key, ""), (value) => {
    writeStorage(key, value);
    apply();
  });
  return optionRow(label, control);
}

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
deviceIsDark.addEventListener("change", applyTheme);

export function applyTheme() {
  const automatic = deviceIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = readStorage("theme", "") || automatic;
}
