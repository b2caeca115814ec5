// Light or dark: the device's choice unless the player has made one.

import { recall } from "./storage.js";

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
deviceIsDark.addEventListener("change", applyTheme);

export function applyTheme() {
  const automatic = deviceIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = recall("theme", "") || automatic;
}
