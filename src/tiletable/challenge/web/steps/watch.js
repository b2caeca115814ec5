// The task and the class, for the TV and for whoever has nothing to do. It shows no mat but one's own.

import { createCast } from "../../../tangram/web/show/cast.js";
import { submit } from "../../../tangram/web/stage/late.js";
import { isOffline, names, waitingFigure, waitingFor } from "../../../tangram/web/stage/people.js";
import { reviewLines } from "../../../tangram/web/stage/review.js";
import { whenYouPlay } from "../../../tangram/web/stage/rounds.js";
import { button, h } from "../../../web/shell/dom.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { isClass, MEDALS } from "../discretion.js";
import { boardEntries } from "../host/board.js";
import { clockTime, createOutlineMat, ownSolve, tileRow, titleOf } from "../task.js";

/** @import { Member } from "../../../tangram/web/show/cast.js" */
/** @import { Screen, Table, View } from "../types.js" */

/**
 * The solvers in their order, then the others, each on a plinth as high as they have come.
 * @param {View} view
 * @returns {Member[]}
 */
function racers(view) {
  const { builders, solved, progress, done } = view.state;
  const solvers = solved.map(({ seat, seconds }, index) => ({
    seat,
    place: index + 1,
    caption: clockTime(seconds),
    pose: /** @type {const} */ ("glad"),
    crowned: index === 0,
    height: 1,
  }));
  /** @type {(seat: number) => Member} */
  const trying = (seat) => ({
    seat,
    pose: isOffline(view, seat) && !done.includes(seat) ? "asleep" : null,
    height: progress[seat] / 100,
  });
  const rest = builders.filter((seat) => !solved.some((solve) => solve.seat === seat));
  return [...solvers.filter(({ seat }) => builders.includes(seat)), ...rest.map(trying)];
}

/**
 * A class keeps its seats, with a medal for the first solvers and a tick for the later ones.
 * @param {View} view
 * @returns {Member[]}
 */
const pupils = ({ state: { builders, solved } }) =>
  builders.map((seat) => {
    const place = solved.findIndex((solve) => solve.seat === seat) + 1;
    if (!place) return { seat };
    if (place > MEDALS) return { seat, pose: "glad", ready: t("challenge.status.solved") };
    return { seat, pose: "glad", place };
  });

/**
 * @param {View} view
 * @param {boolean} isOwn whether this is the viewer's own device
 */
function outlineLines(view, isOwn) {
  const { seats, state } = view;
  const { solved, builders, finished } = state;
  const solve = isOwn && ownSolve(view);
  const tally = t("challenge.tally", { solved: solved.length, builders: builders.length });
  if (solve) return [t("challenge.solved"), isClass(seats) ? tally : waitingFor(view)];
  if (isOwn && finished) return [titleOf(state), t("challenge.gave_up")];
  const task = t(isOwn ? "challenge.fill.watching" : "challenge.fill");
  if (!solved.length) return [titleOf(state), task];
  if (isClass(seats) && solved.length > builders.length / 2) return [titleOf(state), tally];
  const name = names(seats, [solved[solved.length - 1].seat]);
  return [titleOf(state), `${t("challenge.has_solved", { name })} ${tally}`];
}

/** @param {View} view */
function wordLines(view) {
  const { step, done, part, pairs } = view.state;
  if (step === "review") return reviewLines(view);
  if (step === "build") {
    const hint = part === "audience" ? t("challenge.word.audience") : t("challenge.word.hint");
    return [t("challenge.word.title"), done.length ? waitingFor(view) : hint];
  }
  if (pairs.length) return [t("challenge.vote.thanks"), waitingFor(view)];
  const hint = part === "waiting" ? whenYouPlay(view) : t("challenge.vote.on_phones");
  return [t("challenge.vote.title"), hint];
}

/** @param {Table} table */
function taskCard({ view, screen }) {
  const { outline, word, step, mats, solved } = view.state;
  if (!outline) {
    const rival = () => h("i", null, "?");
    const rivals = h("div", { class: "rivals", "aria-hidden": true }, rival(), rival());
    const card = h("p", { class: "task-word" }, h("bdi", { class: "fit" }, word));
    return h("div", { class: "task-card worded" }, card, step === "vote" && rivals);
  }
  const mat = createOutlineMat(outline.rings, outline.name);
  const solve = !screen && ownSolve(view);
  if (!solve) return h("div", { class: "task-card" }, mat.node, tileRow(outline.pieces));
  mat.picture.show(mats[solve.seat]);
  const values = { place: solved.indexOf(solve) + 1, time: clockTime(solve.seconds) };
  const line = t(values.place === 1 ? "challenge.solved.first" : "challenge.solved.place", values);
  const prize = h("p", { class: "prize" }, h("b", null, `+${solve.points}`), line);
  return h("div", { class: "task-card won" }, mat.node, prize);
}

/** @type {Screen} */
export function watchScreen(table, frame, signal) {
  const { at, state } = table.view;
  const cast = createCast("class");
  const room = h("div", { class: "class-room" }, cast.node);
  const refit = table.screen ? shrinkToFit(room, cast.node, signal) : null;
  frame.body.append(h("div", { class: "arena" }, taskCard(table), room));
  if (!table.screen && state.outline && state.finished && !ownSolve(table.view)) {
    const onclick = () => submit(table, { type: "undone", at });
    frame.foot.append(button(t("challenge.try_again"), onclick, "primary big"));
  }
  frame.foot.append(...boardEntries(table).map(({ label, run }) => button(label, run)), frame.pace);

  let fitted = "";
  return (view) => {
    const { outline, builders } = view.state;
    const [title, hint] = outline ? outlineLines(view, !table.screen) : wordLines(view);
    frame.say(title, hint);
    const solving = isClass(view.seats) ? pupils : racers;
    const figures = outline ? solving(view) : builders.map((seat) => waitingFigure(view, seat));
    cast.node.classList.toggle("racing", !!outline && solving === racers);
    cast.node.classList.toggle("seated", !!outline && solving === pupils);
    cast.update(view.seats, figures);
    // Fitting lays the page out several times, which is too much for every tile that is laid.
    const everyone = String(builders.map((seat) => view.seats[seat].name));
    if (refit && (everyone !== fitted || cast.node.offsetHeight > room.clientHeight + 1)) refit();
    fitted = everyone;
  };
}
