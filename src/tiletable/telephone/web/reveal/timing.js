// How one link's time on the stage is spent. The server says how long that is.

const OPENING_SECONDS = 2;
const ENTRANCE_SECONDS = 1;
const REPLAY_SECONDS = 2.5;
const SECONDS_A_WORD = 0.22;
const SHORTEST_TEXT_SECONDS = 0.6;
// Whatever the pace, the rest is left for looking and laughing.
const LARGEST_SHARE = { entrance: 0.35, delivery: 0.55 };

/**
 * The seconds in which a link's author is announced, and those in which it then appears.
 * @param {{isFirst: boolean, isAnnounced: boolean, words: number | null}} link `words` is null for a picture
 * @param {number} total
 */
export function linkTimes({ isFirst, isAnnounced, words }, total) {
  const usual = isFirst ? OPENING_SECONDS : ENTRANCE_SECONDS;
  const entrance = isAnnounced ? 0 : Math.min(usual, total * LARGEST_SHARE.entrance);
  const wanted =
    words === null ? REPLAY_SECONDS : Math.max(SHORTEST_TEXT_SECONDS, words * SECONDS_A_WORD);
  return { entrance, delivery: Math.min(wanted, (total - entrance) * LARGEST_SHARE.delivery) };
}
