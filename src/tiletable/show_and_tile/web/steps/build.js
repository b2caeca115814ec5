// Building on the screen.

import { mountBuild } from "../../../tangram/web/stage/build.js";
import { t } from "../../../web/shell/text.js";
import { withStar } from "../../../words/web/word.js";
import { waitingForTurn } from "../stage/waiting.js";

/**
 * @param {HTMLElement} holder
 * @param {import("../types.js").Table} table
 * @param {AbortSignal} signal
 */
export const buildScreen = (holder, table, signal) =>
  mountBuild(holder, table, signal, {
    heading: ({ state: { drawn, round, rounds, word, star } }) => [
      t(drawn ? "show-and-tile.build.drawn" : "show-and-tile.build.round", { round, rounds }),
      withStar({ word: word ?? "", star }),
    ],
    isLive: ({ state }) => state.live,
    waiting: waitingForTurn,
  }).update;
