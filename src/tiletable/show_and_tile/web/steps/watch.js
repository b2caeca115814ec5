// All mats, for whoever has nothing to do but look: while they are built, checked and guessed.

import { names } from "../../../tangram/web/stage/people.js";
import { reviewLines } from "../../../tangram/web/stage/review.js";
import { whenYouPlay } from "../../../tangram/web/stage/rounds.js";
import { h, setText } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { inTurn } from "../sharing/turns.js";
import { deckNote } from "../stage/bots.js";
import { createRoundWall } from "../stage/pictures.js";
import { waitingForTurn, whoIsNext } from "../stage/waiting.js";

/**
 * Who has a shared device now, and who gets it next.
 * @param {import("../types.js").View} view
 */
function turnLines(view) {
  const { state, seats } = view;
  const busy = inTurn(state).filter((seat) => !state.done.includes(seat));
  const task = state.step === "choose" ? "choosing" : "building";
  if (busy.length === 1 && !state.closing) {
    const title = t(`show-and-tile.pass.${task}`, { names: names(seats, busy) });
    return [title, state.part === "waiting" ? whenYouPlay(view) : whoIsNext(view)];
  }
  const title = t(`show-and-tile.${state.step}.watch_title`);
  return [title, `${waitingForTurn(view)} ${whoIsNext(view)}`];
}

/**
 * @param {import("../types.js").View} view
 * @param {readonly number[]} localSeats
 */
function lines(view, localSeats) {
  const { state } = view;
  if (inTurn(state).length < state.builders.length) return turnLines(view);
  if (state.review?.of === "guesses") return reviewLines(view, "show-and-tile.review.guesses");
  if (state.review) return reviewLines(view);
  const title = t(`show-and-tile.${state.step}.watch_title`);
  if (state.speakers.some((seat) => localSeats.includes(seat))) {
    return [title, `${t("show-and-tile.aloud.later")} ${waitingForTurn(view)}`];
  }
  if (state.part === "waiting") return [title, whenYouPlay(view)];
  if (state.part === "audience") return [title, t("show-and-tile.build.hint_audience")];
  return [
    title,
    state.done.length ? waitingForTurn(view) : t(`show-and-tile.${state.step}.watch_hint`),
  ];
}

/** @type {import("../types.js").Screen} */
export function watchScreen(table, frame, signal) {
  const wall = createRoundWall(table, signal);
  const note = h("p", { class: "stage-note hide-empty muted" });
  frame.body.append(wall.node);
  frame.foot.append(note, frame.pace);
  return (view) => {
    const { step, audience } = view.state;
    const [title, hint] = lines(view, table.localSeats);
    frame.say(title, hint);
    const tally = { done: audience.done, size: audience.size };
    const counted = step === "guess" && audience.size && t("show-and-tile.audience_done", tally);
    setText(note, [counted, deckNote(view)].filter(Boolean).join(" · "));
    wall.update(view);
  };
}
