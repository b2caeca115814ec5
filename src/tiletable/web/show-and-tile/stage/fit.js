// Nobody can scroll a TV, so there the type is as large as will fit.

const STEP = 0.94;
const SMALLEST = 0.3;

/**
 * Lowers `--fit` on `content` from 1 until it is no taller than `box`. The styles decide whether,
 * and on what, that acts.
 * @param {HTMLElement} box
 * @param {HTMLElement} content
 */
export function shrinkToFit(box, content) {
  function refit() {
    const { paddingTop, paddingBottom } = getComputedStyle(box);
    const padding = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
    for (let fit = 1; fit > SMALLEST; fit *= STEP) {
      content.style.setProperty("--fit", String(fit));
      if (content.offsetHeight <= box.clientHeight - padding + 1) return;
    }
  }
  const observer = new ResizeObserver(refit);
  observer.observe(box);
  return { refit, destroy: () => observer.disconnect() };
}
