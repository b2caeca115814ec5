// The moves of a game, each a way to the position after it.

import { h, set } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";
import { emblem } from "./pieces.js";

/**
 * @param {string[]} moves
 * @param {readonly import("./scene.js").Player[]} players
 * @param {(index: number) => void} onSeek
 */
export function createMoveList(moves, players, onSeek) {
  const buttons = moves.map((move, index) => {
    const { element, name } = players[index % players.length];
    return h(
      "button",
      { type: "button", title: `${index + 1}. ${name}`, onclick: () => onSeek(index + 1) },
      emblem(element),
      move === "pass" ? t("shiho/study.pass") : move,
    );
  });
  const items = buttons.map((button) => h("li", null, button));
  const node = h("ol", { class: "shiho-moves plain-list" }, items);
  const style = { "--columns": players.length % 3 ? 4 : 3 };
  set(node, { "aria-label": t("shiho/study.moves"), style });

  return {
    node,
    /** @param {import("./server").Review} analysis */
    annotate({ mistakes, decisive }) {
      for (const { index } of mistakes) {
        buttons[index].append(h("b", null, index === decisive?.index ? "??" : "?"));
      }
    },
    /** The list is one tab stop; the review's arrow keys do the rest. */
    point(/** @type {number} */ played) {
      const current = buttons[Math.max(played - 1, 0)];
      buttons.forEach((button, index) => {
        set(button, {
          "aria-current": index === played - 1,
          tabindex: button === current ? 0 : -1,
        });
      });
      if (!current) return;
      if (node.contains(document.activeElement)) current.focus({ preventScroll: true });
      node.scrollTop = current.offsetTop - (node.clientHeight - current.offsetHeight) / 2;
    },
  };
}
