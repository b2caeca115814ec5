// Nobody can scroll a TV, so there the type is as large as will fit.

const PRECISION = 0.02;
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
    const fits = (/** @type {number} */ fit) => {
      content.style.setProperty("--fit", String(fit));
      return content.offsetHeight <= box.clientHeight - padding + 1;
    };
    if (fits(1)) return;
    let fit = SMALLEST;
    for (let step = (1 - SMALLEST) / 2; step > PRECISION; step /= 2) {
      if (fits(fit + step)) fit += step;
    }
    fits(fit);
  }
  const observer = new ResizeObserver(refit);
  observer.observe(box);
  return { refit, destroy: () => observer.disconnect() };
}
