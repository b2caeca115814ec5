// The reveal of one picture: its replay, then its guesses, then the word and the points.

import { replay } from "../../../tangram/web/replay.js";
import { createCast } from "../../../tangram/web/show/cast.js";
import { createOnwardButton } from "../../../tangram/web/stage/buttons.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { names } from "../../../tangram/web/stage/people.js";
import { reactionBar } from "../../../tangram/web/stage/reactions.js";
import { h, reducedMotion, renderOnChange, setText } from "../../../web/shell/dom.js";
import { onAbort, onResize } from "../../../web/shell/lifetime.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { starredWord } from "../../../words/web/word.js";
import { hideButtonFor } from "../host/hiding.js";
import { createCredits, mayPresent } from "../sharing/aloud.js";
import { coverFor } from "../stage/pictures.js";
import { applaud, footnote, nextLabel, verdict, whatToDo } from "./commentary.js";
import { createCountdown } from "./countdown.js";
import { createGuessCards } from "./guess-cards.js";
import { openingTimes } from "./timing.js";

/** @import { Reveal } from "../server" */
/** @import { Screen, View } from "../types.js" */

const SHORT_SCREEN = "(max-height: 620px) and (orientation: portrait)";

/**
 * The builders in the order of their seats, so that nobody jumps about while points come in.
 * @param {View} view
 * @param {Reveal} reveal
 * @returns {import("../../../tangram/web/show/cast.js").Member[]}
 */
function figures({ state: { builders, scores } }, { artist, word, points, spoken }) {
  return builders.map((seat) => {
    const gain = points?.find((entry) => entry.seat === seat)?.points;
    const flopped = seat === artist && word !== null && spoken.length === 0;
    return { seat, score: scores[seat], gain, pose: gain ? "glad" : flopped ? "sad" : null };
  });
}

/** @param {Pick<Reveal, "word" | "star">} secret */
function wordCard({ word, star }) {
  if (word === null) return h("span", { class: "unknown" }, "?");
  const card = starredWord({ word, star });
  card.classList.add("one-line");
  return card;
}

/**
 * Keeps a square as large as the room that the layout gives it.
 * @param {HTMLElement} square
 * @param {AbortSignal} signal
 */
function createEasel(square, signal) {
  const node = h("div", { class: "reveal-easel" }, square);
  const resize = () =>
    square.style.setProperty("--side", `${Math.min(node.clientWidth, node.clientHeight)}px`);
  onResize(node, resize, signal);
  return node;
}

/** @type {Screen} */
export function revealScreen(table, frame, signal) {
  const first = /** @type {Reveal} */ (table.view.state.reveal);
  const { artist } = first;
  const mat = createMat();
  const hide = hideButtonFor(moderatorAt(table), { artist, round: table.view.state.round });
  const cards = createGuessCards(table, artist);
  const credits = createCredits(table);
  const next = createOnwardButton(table, "next", "button primary big next-button");
  const answers = h("div", { class: "reveal-answers" }, credits.node, cards.node);
  const tray = h("div", { class: "reveal-guesses" }, answers);
  const refit = shrinkToFit(tray, answers, signal);
  const wordNode = h("p", { class: "revealed-word" });
  const drawWord = renderOnChange(wordNode, wordCard);
  const verdictNode = h("p", { class: "verdict fit" });
  const note = h("p", { class: "stage-note hide-empty muted" });
  const cast = createCast("score-strip", t("tangram/stage.scores"));
  const picture = h("div", { class: "reveal-picture" }, mat.node, hide.node);
  picture.classList.toggle("spotlit", table.screen);
  const node = h(
    "div",
    { class: "reveal" },
    createEasel(picture, signal),
    h("div", { class: "reveal-word stack", "aria-live": "polite" }, wordNode, verdictNode),
    tray,
    note,
    cast.node,
  );
  frame.node.append(createCountdown(table, signal));
  frame.body.append(node);
  // A short screen has room below for the emoji or for the button, not for both.
  const crowded = mayPresent(table, first) && matchMedia(SHORT_SCREEN).matches;
  (crowded ? frame.body : frame.foot).append(reactionBar(table) ?? "");
  frame.foot.append(next.node);

  mat.exhibit(first, coverFor(first));
  cards.update(first);
  const opening = first.word === null && !reducedMotion();
  const { replayMs, turnMs } = openingTimes(cards.node.childElementCount, table.secondsLeft());
  // Those who guessed aloud have just seen the replay.
  const replays = opening && first.spoken.length === 0;
  let stopReplay = replays
    ? replay(mat.picture, first.artwork, first.history, replayMs / 1000)
    : null;
  let turning = 0;
  const turn = () => {
    if (cards.turnOne()) turning = setTimeout(turn, turnMs);
    packIfNeeded();
  };
  if (opening) turning = setTimeout(turn, replays && first.history.length ? replayMs : turnMs);

  function cutToTheEnd() {
    stopReplay?.();
    stopReplay = null;
    clearTimeout(turning);
    cards.turnAll();
  }

  onAbort(signal, cutToTheEnd);

  // Guesses that do not fit take the picture's room: a crowd of them after the replay, a few with
  // the word. They keep it, so that no button moves from under a judge's finger.
  function packIfNeeded() {
    const crowd = cards.node.querySelector(".crowd > :not(.face-down)") !== null;
    if (!crowd && !node.classList.contains("shown")) return;
    if (tray.offsetTop + tray.offsetHeight <= frame.body.clientHeight) return;
    node.classList.add("packed");
    if (crowd) node.classList.add("tightly");
  }

  onResize(frame.body, packIfNeeded, signal);

  let before = first;
  return (view) => {
    const { reveal } = view.state;
    if (!reveal) return;
    const { word, star } = reveal;
    const title = view.you === artist ? "title_yours" : "title";
    frame.say(
      t(`show-and-tile.reveal.${title}`, { name: names(view.seats, [artist]) }),
      whatToDo(view, reveal, mayPresent(table, reveal)),
    );
    if (!opening || word !== null || reveal.hidden) cutToTheEnd();
    if (!stopReplay) mat.exhibit(reveal, coverFor(reveal));
    mat.credit(view.seats, artist);
    hide.update(view.seats, reveal.hidden);
    cards.update(reveal);
    credits.update(reveal);
    drawWord({ word, star });
    setText(verdictNode, word === null ? "" : verdict(view, reveal));
    setText(note, footnote(view, reveal));
    cast.update(view.seats, figures(view, reveal));
    node.classList.toggle("many", cast.node.classList.contains("many"));
    node.classList.toggle("shown", word !== null);
    next.update(view);
    next.node.hidden = !mayPresent(table, reveal);
    setText(next.node, nextLabel(view, reveal));
    cards.node.classList.toggle("judging", !next.node.hidden);
    refit();
    packIfNeeded();
    applaud(frame.node, wordNode, before, reveal);
    before = reveal;
  };
}
