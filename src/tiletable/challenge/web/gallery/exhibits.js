// A round's solutions or pictures, in one form.

import { isolated } from "../../../tangram/web/stage/people.js";
import { t } from "../../../web/shell/text.js";
import { MEDALS } from "../discretion.js";
import { clockTime } from "../task.js";

/** @import { Artwork, RankedPicture, RoundResult } from "../server" */

/**
 * @typedef {object} Exhibit
 * @property {number} round
 * @property {string} title the word, or the outline's name
 * @property {RoundResult["outline"]} outline
 * @property {Artwork} artwork
 * @property {RankedPicture["history"]} [history]
 * @property {boolean} hidden
 * @property {{seat: number, feat: string}[]} makers none for the answer to an unsolved outline
 * @property {number} [place] of a picture that was voted on
 */

/** @param {RoundResult} result */
export const titleOf = ({ outline, word }) => isolated(outline?.name ?? word ?? "");

/** @param {RoundResult["solved"][number]} solve */
function solver({ seat, seconds, hints }) {
  const time = t("challenge/gallery.time", { time: clockTime(seconds) });
  const help = t("challenge/gallery.hints", { count: hints });
  return { seat, feat: hints ? `${time} · ${help}` : time };
}

/**
 * @param {RoundResult} result
 * @param {boolean} isDiscreet those without a medal go by seat, with no times, hints or votes
 * @returns {Exhibit[]}
 */
export function exhibitsOf(result, isDiscreet) {
  const { round, outline, answer } = result;
  const told = isDiscreet ? MEDALS : Infinity;
  const untold = result.solved.slice(told).map(({ seat }) => ({ seat, feat: "" }));
  const solvers = [
    ...result.solved.slice(0, told).map(solver),
    ...untold.sort((a, b) => a.seat - b.seat),
  ];
  const common = { round, outline, title: titleOf(result) };
  const solutions = result.solutions.map(({ artwork, hidden, seats }) => {
    const makers = solvers.filter(({ seat }) => seats.includes(seat));
    return { ...common, artwork, hidden, makers };
  });
  const ranked = [
    ...result.pictures.filter(({ place }) => place <= told),
    ...result.pictures.filter(({ place }) => place > told).sort((a, b) => a.artist - b.artist),
  ];
  const pictures = ranked.map(({ artwork, history, hidden, artist, place, won, seen }) => {
    const feat = seen && place <= told ? t("challenge.votes", { won, count: seen }) : "";
    const makers = [{ seat: artist, feat }];
    return { ...common, artwork, history, hidden, makers, place: seen ? place : undefined };
  });
  const answers = answer ? [{ ...common, artwork: answer, hidden: false, makers: [] }] : [];
  return [...solutions, ...answers, ...pictures];
}

/**
 * Tells a round's exhibits apart, and stays the same when one is hidden.
 * @param {Exhibit} exhibit
 */
export const keyOf = ({ makers }) => makers[0]?.seat ?? "answer";
