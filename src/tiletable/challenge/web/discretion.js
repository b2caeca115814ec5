// In a class the best are honoured, and nobody is shown to be slow or last.

/** @import { SeatInfo } from "./server" */

export const MEDALS = 3;
const LARGEST_PARTY = 12;
const MOST_LEADERS = 10;

/**
 * Whether there are many players, or more than a podium holds and a host who does not play.
 * @param {Pick<SeatInfo, "role">[]} seats with the leavers, so that a class stays one
 */
export function isClass(seats) {
  const players = seats.filter(({ role }) => role === "player").length;
  const isTaught = seats.some(({ role }) => role === "presenter");
  return players > (isTaught ? MEDALS : LARGEST_PARTY);
}

/**
 * The standings that everyone may see. Of a class, those are the best of the upper half.
 * @template {{place: number, score: number}} Row
 * @param {Pick<SeatInfo, "role">[]} seats
 * @param {Row[]} standings
 */
export function publicStandings(seats, standings) {
  if (!isClass(seats)) return standings;
  const most = Math.max(MEDALS, Math.min(MOST_LEADERS, Math.floor(standings.length / 2)));
  return standings.filter(({ place, score }) => score > 0 && place <= most);
}

/**
 * The teacher's own device shows all of them.
 * @template {{place: number, score: number}} Row
 * @param {import("./types.js").Table} table
 * @param {Row[]} standings
 */
export function visibleStandings({ screen, view: { seats, you } }, standings) {
  const isTeacher = !screen && you !== null && seats[you].role === "presenter";
  return isTeacher ? standings : publicStandings(seats, standings);
}
