// Text that shrinks until it fits its box, so that long names are whole and nothing else moves.

const SMALLEST = 0.5;
const STEP = 0.05;
// Letters may reach this many pixels beyond their line without being cut.
const SLACK = 3;

/**
 * Sets `--fit` on each `.shiho-fit`, whose style scales its font by that and keeps its height.
 * @param {Element} root
 */
export function fitTexts(root) {
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".shiho-fit"))) {
    node.style.removeProperty("--fit");
    let scale = 1;
    while (node.scrollHeight > node.clientHeight + SLACK && scale > SMALLEST) {
      scale -= STEP;
      node.style.setProperty("--fit", scale.toFixed(2));
    }
  }
}
