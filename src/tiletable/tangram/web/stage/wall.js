// A grid of square pictures with captions, each as large as the room allows.

import { h } from "../../../web/shell/dom.js";
import { onResize } from "../../../web/shell/lifetime.js";

const GAP_EM = 0.7;
const SMALLEST_PX = 120;
// From here on the shared screen's captions are smaller, which leaves the pictures some room.
const CROWD = 25;

/**
 * A wall that does not fit scrolls, except on the shared screen, where nobody could scroll it.
 * `narrowestEm` is the width that a caption needs, however small the pictures are.
 * @param {{captionEm: number, narrowestEm?: number, mustFit: boolean, signal: AbortSignal}} options
 */
export function createWall({ captionEm, narrowestEm = 0, mustFit, signal }) {
  const list = h("ul", { class: "wall-items plain-list cluster" });
  const node = h("div", { class: "wall" }, list);
  let count = 0;

  function arrange() {
    const em = Number.parseFloat(getComputedStyle(node).fontSize);
    const gap = GAP_EM * em;
    const layouts = Array.from({ length: Math.max(count, 2) }, (_, index) => {
      const columns = index + 1;
      const rows = Math.ceil(count / columns);
      const across = (node.clientWidth - gap * (columns - 1)) / columns;
      const down = (node.clientHeight - gap * (rows - 1)) / rows - captionEm * em;
      return { columns, across, side: Math.min(across, down) };
    }).filter(({ columns }) => columns === 1 || columns * narrowestEm * em <= node.clientWidth);
    let best = layouts.reduce((a, b) => (b.side > a.side ? b : a));
    if (best.side < SMALLEST_PX && !mustFit) {
      const densest = layouts.filter(({ across }) => across >= SMALLEST_PX).pop() ?? layouts[0];
      best = { ...densest, side: Math.min(densest.across, 1.5 * SMALLEST_PX) };
    }
    const side = Math.floor(best.side);
    list.style.setProperty("--side", `${side}px`);
    list.style.setProperty("--columns", String(best.columns));
    list.style.setProperty("width", `${best.columns * (side + gap) - gap + 1}px`);
  }

  onResize(node, arrange, signal);
  return {
    node,
    list,
    /** Call when pictures have come or gone. */
    refit() {
      if (count === list.childElementCount) return;
      count = list.childElementCount;
      node.classList.toggle("crowded", mustFit && count >= CROWD);
      arrange();
    },
  };
}
