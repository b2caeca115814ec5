// The moves of a game in numbered rounds, each a way to the position after it.

import { h, set } from "../../web/shell/dom.js";
import { icon } from "../../web/shell/icons.js";
import { t } from "../../web/shell/text.js";
import { madeBy, moveNumber } from "./kept-game.js";
import { emblem } from "./pieces.js";
import { elementOf } from "./scene.js";

/**
 * @param {import("./scene.js").Line} line
 * @param {readonly import("./scene.js").Player[]} players
 * @param {(index: number) => void} onSeek
 */
export function createMoveList(line, players, onSeek) {
  const buttons = line.moves.map((move, index) => {
    const by = madeBy(line, index);
    const isSecond = line.elements === 2 && moveNumber(line, index) % 2 === 0;
    return h(
      "button",
      { type: "button", onclick: () => onSeek(index + 1) },
      emblem(elementOf(players[index % players.length], isSecond)),
      move === "pass" || move === "out" ? t(`shiho/study.${move}`) : move,
      by !== "player" && icon(by),
    );
  });
  const rounds = buttons.flatMap((_, index) => {
    if (index % players.length) return [];
    const number = h("span", { class: "muted" }, `${moveNumber(line, index)}.`);
    return h("li", null, number, h("div", null, buttons.slice(index, index + players.length)));
  });
  const node = h("ol", { class: "shiho-moves plain-list" }, rounds);
  const style = { "--columns": players.length === 4 ? 2 : Math.min(players.length, 3) };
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
          title: players[index % players.length].name,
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
