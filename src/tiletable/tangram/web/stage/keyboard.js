// Makes room for the on-screen keyboard.

import { listen } from "../../../web/shell/lifetime.js";

const CRAMPED_PX = 460;
const SLIT_PX = 250;

/**
 * Keeps a screen within what the on-screen keyboard leaves of the window.
 * Sets `--visible` and the classes "cramped" and "slit" on `stage`.
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 * @param {string} card selects what must stay in view around the focused box
 */
export function followKeyboard(stage, signal, card) {
  const viewport = window.visualViewport;
  if (!viewport) return;
  stage.classList.add("above-keyboard");
  const fit = () => {
    const visible = viewport.height * viewport.scale;
    stage.style.setProperty("--visible", `${visible}px`);
    stage.classList.toggle("cramped", visible < CRAMPED_PX);
    stage.classList.toggle("slit", visible < SLIT_PX);
    // Safari pushes the whole page up to make room, and the timer with it.
    if (viewport.scale === 1) window.scrollTo(0, 0);
    document.activeElement?.closest(card)?.scrollIntoView({ block: "nearest" });
  };
  fit();
  listen(viewport, "resize", fit, signal);
}
