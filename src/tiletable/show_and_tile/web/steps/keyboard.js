// Keeps a screen within what the on-screen keyboard leaves of the window.

const CRAMPED_PX = 460;
const SLIT_PX = 250;

/**
 * Sets `--visible` and the classes "cramped" and "slit" on `stage`, and returns how to stop.
 * @param {HTMLElement} stage
 * @param {() => void} onResize
 */
export function followKeyboard(stage, onResize) {
  const viewport = window.visualViewport;
  if (!viewport) return () => {};
  const fit = () => {
    const visible = viewport.height * viewport.scale;
    stage.style.setProperty("--visible", `${visible}px`);
    stage.classList.toggle("cramped", visible < CRAMPED_PX);
    stage.classList.toggle("slit", visible < SLIT_PX);
    // Safari pushes the whole page up to make room, and the timer with it.
    if (viewport.scale === 1) window.scrollTo(0, 0);
    onResize();
  };
  fit();
  viewport.addEventListener("resize", fit);
  return () => viewport.removeEventListener("resize", fit);
}
