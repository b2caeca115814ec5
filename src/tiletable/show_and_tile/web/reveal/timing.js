// How long the opening of a reveal may take.

export const REPLAY_MS = 2200;
const SLOWEST_TURN_MS = 900;
const ALL_TURNS_MS = 4000;
// The rest of a countdown is for reading the last card.
const SHARE_OF_COUNTDOWN = 0.6;

/**
 * The length of the replay, and the time from one card's turn to the next.
 * @param {number} cards
 * @param {number | null} secondsLeft until the word is shown, if a countdown runs
 */
export function openingTimes(cards, secondsLeft) {
  const turnMs = Math.min(SLOWEST_TURN_MS, ALL_TURNS_MS / Math.max(1, cards));
  const usual = REPLAY_MS + turnMs * Math.max(0, cards - 1);
  const allowed = secondsLeft === null ? usual : secondsLeft * 1000 * SHARE_OF_COUNTDOWN;
  const scale = Math.min(1, allowed / usual);
  return { replayMs: REPLAY_MS * scale, turnMs: turnMs * scale };
}
