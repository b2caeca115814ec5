// The reveal of one picture: its replay, then its guesses, then the word and the points.

import { replay } from "../../../tangram/web/replay.js";
import { h, reducedMotion, renderOnChange, setText } from "../../../web/shell/dom.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { starredWord } from "../../../words/web/word.js";
import { createHideButton, moderatorAt } from "../host/moderation.js";
import { createOnwardButton } from "../stage/buttons.js";
import { createMat } from "../stage/mat.js";
import { names, person } from "../stage/people.js";
import { reactionBar } from "../stage/reactions.js";
import { standingsSoFar } from "../stage/scoreboard.js";
import { applaud, footnote, nextLabel, verdict, whatToDo } from "./commentary.js";
import { createGuessCards } from "./guess-cards.js";

/** @import { Reveal } from "../server" */
/** @import { Screen, View } from "../types.js" */

const REPLAY_SECONDS = 2.2;
const SLOWEST_TURN_MS = 900;
const ALL_TURNS_MS = 4000;

/** @param {View} view */
function scoreStrip({ seats, state }) {
  return standingsSoFar(state).map(({ seat, score }) => {
    const points = state.reveal?.points?.find((entry) => entry.seat === seat)?.points;
    const total = h("b", { class: "score" }, score);
    const gain = !!points && h("b", { class: "gain" }, `+${points}`);
    return h("li", { class: "chip", "data-seat": seat }, person(seats, seat), total, gain);
  });
}

/** @type {Screen} */
export function revealScreen(table, frame, signal) {
  const first = /** @type {Reveal} */ (table.view.state.reveal);
  const { artist } = first;
  const mat = createMat();
  const hide = createHideButton(moderatorAt(table), { artist, round: table.view.state.round });
  const cards = createGuessCards(table, artist);
  const next = createOnwardButton(table, "next", "button primary big next-button");
  const tray = h("div", { class: "reveal-guesses" }, cards.node);
  const refit = shrinkToFit(tray, cards.node, signal);
  const wordNode = h("p", { class: "revealed-word" });
  const drawWord = renderOnChange(
    wordNode,
    (/** @type {Pick<Reveal, "word" | "star">} */ { word, star }) =>
      word === null ? h("span", { class: "unknown" }, "?") : starredWord({ word, star }),
  );
  const verdictNode = h("p", { class: "verdict" });
  const note = h("p", { class: "stage-note hide-empty muted" });
  const strip = h("ol", {
    class: "score-strip plain-list cluster",
    "aria-label": t("show-and-tile.scores"),
  });
  const drawStrip = renderOnChange(strip, () => scoreStrip(table.view));
  frame.body.append(
    h(
      "div",
      { class: "reveal" },
      h("div", { class: "reveal-picture" }, mat.node, hide.node),
      h("div", { class: "reveal-word stack", "aria-live": "polite" }, wordNode, verdictNode),
      tray,
      note,
      strip,
    ),
  );
  frame.foot.append(reactionBar(table) ?? "", next.node);

  mat.exhibit(first);
  cards.update(first);
  const opening = first.word === null && !reducedMotion();
  let stopReplay = opening
    ? replay(mat.picture, first.artwork, first.history, REPLAY_SECONDS)
    : null;
  const beat = Math.min(SLOWEST_TURN_MS, ALL_TURNS_MS / cards.node.childElementCount);
  let turning = 0;
  const turn = () => {
    if (cards.turnOne()) turning = setTimeout(turn, beat);
  };
  if (opening) turning = setTimeout(turn, first.history.length ? REPLAY_SECONDS * 1000 : beat);

  function cutToTheEnd() {
    stopReplay?.();
    stopReplay = null;
    clearTimeout(turning);
    cards.turnAll();
  }

  onAbort(signal, cutToTheEnd);

  let before = first;
  return (view) => {
    const { reveal, scores, builders } = view.state;
    if (!reveal) return;
    const { word, star } = reveal;
    const title = view.you === artist ? "title_yours" : "title";
    frame.say(
      t(`show-and-tile.reveal.${title}`, { name: names(view.seats, [artist]) }),
      whatToDo(view, reveal, table.isHost),
    );
    if (!opening || word !== null || reveal.hidden) cutToTheEnd();
    if (!stopReplay) mat.exhibit(reveal);
    mat.credit(view.seats, artist);
    hide.update(view.seats, reveal.hidden);
    cards.update(reveal);
    drawWord({ word, star });
    setText(verdictNode, word === null ? "" : verdict(view, reveal));
    setText(note, footnote(view, reveal));
    drawStrip(reveal.points, scores, builders, view.seats);
    next.update(view);
    next.node.hidden = !table.isHost && view.you !== artist;
    setText(next.node, nextLabel(view, reveal));
    cards.node.classList.toggle("judging", !next.node.hidden);
    refit();
    applaud(frame.node, before, reveal);
    before = reveal;
  };
}
