// A table's finished games, each with what its game can say of it in a line.

import { h, setText } from "../dom.js";
import { GAMES, loadModule } from "../games.js";
import { onAbort } from "../lifetime.js";
import { t } from "../text.js";

/** @import { FinishedGame } from "../types.js" */

/** @param {FinishedGame} finished */
export const isViewable = ({ game }) => Boolean(GAMES[game]?.gallery);

/**
 * The server replays a game for its record, so only the rows in sight ask for one, in turn.
 * @param {FinishedGame[]} games
 * @param {(label: string, number: number) => HTMLElement} opener a link or a button
 * @param {(number: number) => Promise<any>} fetchRecord
 * @param {AbortSignal} signal
 */
export function createGameList(games, opener, fetchRecord, signal) {
  /** @type {Map<Element, () => Promise<void>>} */
  const summarisers = new Map();
  const rows = games.map(({ game, number }) => {
    const { title, review } = GAMES[game];
    const summary = h("span", null, title);
    const row = h("li", null, opener(t("shell.gallery.game", { number }), number), summary);
    if (!review) return row;
    summarisers.set(row, async () => {
      if (signal.aborted) return;
      const [module, record] = await Promise.all([loadModule(game, review), fetchRecord(number)]);
      setText(summary, module.summarise(record));
    });
    return row;
  });

  let queue = Promise.resolve();
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      // A row that gets no summary still has its game's title, and still opens.
      queue = queue.then(summarisers.get(target)).catch(() => {});
    }
  });
  function refresh() {
    for (const row of summarisers.keys()) observer.observe(row);
  }
  onAbort(signal, () => observer.disconnect());
  refresh();
  return { node: h("ol", { class: "finished-list plain-list" }, rows), refresh };
}
