// How a game ended: one answer for its table, the home page, a list of games and a review.

/** @import { GameRecord, Tags, View } from "./server" */
/**
 * @typedef {Pick<Tags, "ending" | "winner" | "resigned" | "timed_out" | "left">
 *   & {players: number[], dropped_out?: number | null}} Facts
 */

/**
 * `result` and each reason's `key` name texts of main.json. A reason's `seat` fills its {name}.
 * @param {Facts} facts
 */
function outcomeOf({ players, ending, winner, resigned, timed_out, left, dropped_out }) {
  /** @param {number} seat */
  function fateOf(seat) {
    if (timed_out.includes(seat)) return "timed_out";
    return resigned.includes(seat) ? "resigned" : left.includes(seat) ? "left" : "";
  }
  const stayed = players.filter((seat) => !fateOf(seat));
  const unwon = ending === "abandoned" ? "no_winner" : "drawn";
  const result = winner === null ? unwon : fateOf(winner) ? "bot_wins" : "wins";

  /** @returns {{key: string, seat?: number}[]} */
  function explain() {
    // Only a table knows who went last.
    const gone = (typeof dropped_out === "number" ? [dropped_out] : players).filter(fateOf);
    const fates = gone.map((seat) => ({ key: `dropped.${fateOf(seat)}`, seat }));
    const forfeited = gone.some((seat) => fateOf(seat) !== "resigned");
    if ((ending === "time" || ending === "resignation") && forfeited) return fates;
    const ofRest = ending === "agreement" && stayed.length < players.length;
    return ending ? [{ key: `ending.${ofRest ? "agreement_of_rest" : ending}` }] : [];
  }
  return { result, stayed, fateOf, reasons: explain() };
}

/**
 * Leaving counts only if the game noticed it, since many leave once it is over.
 * @param {View} view
 */
export const outcomeAtTable = ({ state, seats }) =>
  outcomeOf({ ...state, left: [...state.out, ...state.stand_ins.filter((n) => seats[n].left)] });

/** @param {GameRecord} record */
export const outcomeOfRecord = (record) =>
  outcomeOf({ ...record, left: record.players.filter((seat) => record.seats[seat].left) });

const UNTAGGED = { ending: null, winner: null, resigned: [], timed_out: [], left: [] };

/** @param {import("./scene.js").Line} line */
export const outcomeOfLine = ({ players, tags }) =>
  outcomeOf({ ...(tags ?? UNTAGGED), players: [...Array(players).keys()] });

/**
 * Whether a rematch would be the next game of this match. Other players begin a new one.
 * @param {View} view
 */
export const matchGoesOn = ({ state, options, seats }) =>
  state.match.game < options.games &&
  seats.every(({ role, left }, n) => state.players.includes(n) === (role === "player" && !left));
