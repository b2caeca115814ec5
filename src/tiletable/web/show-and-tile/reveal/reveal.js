// One picture's moment: it is built again, its guesses turn over, and then come word and points.

import { h, redrawn, reducedMotion, set, setText } from "../../shell/dom.js";
import { play, tone } from "../../shell/sound.js";
import { t } from "../../shell/text.js";
import { createHideButton } from "../host/hide-button.js";
import { replay } from "../picture/replay.js";
import { throwConfetti } from "../stage/confetti.js";
import { createMat } from "../stage/mat.js";
import { isolated, names, person } from "../stage/people.js";
import { reactionBar } from "../stage/reactions.js";
import { standings } from "../stage/scoreboard.js";
import { starredWord } from "../stage/word.js";
import { createGuessCards } from "./guess-cards.js";
import { verdict } from "./verdict.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Reveal} Reveal */

const REPLAY_SECONDS = 2.2;
const SLOWEST_TURN_MS = 900;
const ALL_TURNS_MS = 4000;
// Artist and host both have a Next button. When both press, the second must not cut the joke off.
const NEXT_RESTS_MS = 700;

function sadTrombone() {
  [233, 220, 208, 196].forEach((hertz, index) => {
    const seconds = index === 3 ? 1.1 : 0.4;
    tone(hertz, seconds, { at: index * 0.3, to: hertz * 0.95, wave: "sawtooth", volume: 0.08 });
  });
}

/** @param {Table} table */
function createNextButton(table) {
  let restsAt = "";
  let resting = 0;
  const onclick = () => resting || table.act({ type: "next", at: table.view.at }, { quiet: true });
  const node = h("button", { class: "button primary big next-button", onclick });
  return {
    node,
    /**
     * @param {View} view
     * @param {Reveal} reveal
     */
    update({ at, you, state }, { artist, word, index, count }) {
      node.hidden = !table.isHost && you !== artist;
      let label = "next_picture";
      if (word === null) label = "show_word";
      else if (index + 1 === count) label = state.round < state.rounds ? "next_round" : "finish";
      setText(node, t(`show-and-tile.reveal.${label}`));
      if (at === restsAt) return;
      restsAt = at;
      clearTimeout(resting);
      set(node, { "aria-disabled": true });
      resting = window.setTimeout(() => {
        resting = 0;
        set(node, { "aria-disabled": false });
      }, NEXT_RESTS_MS);
    },
  };
}

/**
 * @param {View} view
 * @param {Reveal} reveal
 * @param {boolean} isHost
 */
function hint({ you, seats }, { artist, word, guesses }, isHost) {
  const name = names(seats, [artist]);
  if (you !== artist && !isHost) {
    return t(`show-and-tile.reveal.${word === null ? "wait_word" : "wait_next"}`, { name });
  }
  if (word === null) return t("show-and-tile.reveal.hint_show");
  const doubtful = guesses.some(({ right, text }) => !right && text !== null);
  return t(`show-and-tile.reveal.${doubtful ? "hint_accept" : "hint_next"}`);
}

/**
 * The audience's guesses are only counted, but each member sees how their own did.
 * @param {View} view
 * @param {Reveal} reveal
 */
function audienceLine({ state }, { audience: { guessed, right }, yours }) {
  const own = state.part === "audience" && yours;
  const outcome = yours?.right === null ? "yours" : yours?.right ? "yours_right" : "yours_wrong";
  return [
    own && t(`show-and-tile.reveal.${outcome}`, { guess: isolated(yours.text) }),
    guessed > 0 && right !== null && t("show-and-tile.reveal.audience", { right, guessed }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {View} view
 * @param {Reveal["points"]} points
 */
function scoreStrip({ seats, state }, points) {
  return standings(state).map(({ seat, score }) => {
    const gain = points?.find((entry) => entry.seat === seat)?.points;
    const total = h("b", { class: "score" }, score);
    const props = { class: "chip", "data-seat": seat };
    return h(
      "li",
      props,
      person(seats, seat),
      total,
      !!gain && h("b", { class: "gain" }, `+${gain}`),
    );
  });
}

/**
 * @param {Table} table
 * @param {import("../stage/frame.js").Frame} frame
 * @returns {import("../types.js").Screen}
 */
export function revealScreen(table, frame) {
  /** @type {Reveal} */
  const first = table.view.state.reveal;
  const { artist } = first;
  const name = names(table.view.seats, [artist]);
  const mat = createMat(t("show-and-tile.picture_by", { name }));
  const hide = createHideButton(table, { artist }, t("show-and-tile.hide_picture", { name }));
  const cards = createGuessCards(table);
  const next = createNextButton(table);
  const wordNode = h("p", { class: "revealed-word" });
  const drawWord = redrawn(
    wordNode,
    (/** @type {Pick<Reveal, "word" | "star">} */ { word, star }) =>
      word === null ? h("span", { class: "unknown" }, "?") : starredWord({ word, star }),
  );
  const verdictNode = h("p", { class: "verdict" });
  const note = h("p", { class: "stage-note" });
  const strip = h("ol", {
    class: "score-strip plain-list",
    "aria-label": t("show-and-tile.scores"),
  });
  const drawStrip = redrawn(
    strip,
    (/** @type {Reveal["points"]} */ points, /** @type {unknown} */ _) =>
      scoreStrip(table.view, points),
  );
  frame.body.append(
    h(
      "div",
      { class: "reveal" },
      h("div", { class: "reveal-picture" }, mat.node, hide.node),
      h("div", { class: "reveal-word", "aria-live": "polite" }, wordNode, verdictNode),
      h("div", { class: "reveal-guesses" }, cards.node, note),
      strip,
    ),
  );
  frame.foot.append(reactionBar(table) ?? "", next.node);

  mat.exhibit(first);
  cards.update(first);
  const opening = first.word === null && !reducedMotion();
  let building = opening ? replay(mat.picture, first.artwork, first.history, REPLAY_SECONDS) : null;
  const beat = Math.min(SLOWEST_TURN_MS, ALL_TURNS_MS / cards.node.childElementCount);
  let turning = 0;
  const turn = () => {
    if (cards.turnOne()) turning = window.setTimeout(turn, beat);
  };
  if (opening)
    turning = window.setTimeout(turn, first.history.length ? REPLAY_SECONDS * 1000 : beat);

  function cutToTheEnd() {
    building?.stop();
    building = null;
    clearTimeout(turning);
    cards.turnAll();
  }

  let rightBefore = first.word === null ? null : first.guesses.filter(({ right }) => right).length;
  /** @param {Reveal} reveal */
  function celebrate({ word, guesses }) {
    if (word === null) return;
    const right = guesses.filter((guess) => guess.right).length;
    if (rightBefore === null && right === 0) sadTrombone();
    else if (right > (rightBefore ?? 0)) play("right");
    if (rightBefore === null && right > 0 && right === guesses.length)
      throwConfetti(frame.node, 36);
    rightBefore = right;
  }

  return {
    update(view) {
      const { reveal, scores, from_deck } = view.state;
      if (!reveal) return;
      const { word, star } = reveal;
      const title = view.you === artist ? "title_yours" : "title";
      frame.say(
        t(`show-and-tile.reveal.${title}`, { name: names(view.seats, [artist]) }),
        hint(view, reveal, table.isHost),
      );
      if (!opening || word !== null || reveal.hidden) cutToTheEnd();
      if (!building) mat.exhibit(reveal);
      hide.show(reveal.hidden);
      cards.update(reveal);
      drawWord({ word, star });
      setText(verdictNode, word === null ? "" : verdict(view, reveal));
      const drew =
        from_deck.includes(artist) && t("show-and-tile.from_deck", { names: name, count: 1 });
      setText(note, [audienceLine(view, reveal), drew].filter(Boolean).join(" "));
      drawStrip(reveal.points, [scores, view.seats]);
      next.update(view, reveal);
      celebrate(reveal);
    },
    destroy: cutToTheEnd,
  };
}
