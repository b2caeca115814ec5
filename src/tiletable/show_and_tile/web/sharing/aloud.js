// Guesses that are said aloud: the picture alone while people speak, and then who was right.

import { replay } from "../../../tangram/web/replay.js";
import { createOnwardButton } from "../../../tangram/web/stage/buttons.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { createPerson, names } from "../../../tangram/web/stage/people.js";
import { h, reducedMotion, renderList, set, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { hideButtonFor } from "../host/hiding.js";
import { REPLAY_MS } from "../reveal/timing.js";
import { coverFor } from "../stage/pictures.js";

/** @import { Reveal, SpokenGuess } from "../server" */
/** @import { Screen, Table } from "../types.js" */

/**
 * Whether this device moves the reveal on, and says who was right.
 * @param {Table} table
 * @param {Reveal} reveal
 */
export const mayPresent = ({ isHost, localSeats }, { artist, spoken }) =>
  isHost || [artist, ...spoken.map(({ seat }) => seat)].some((seat) => localSeats.includes(seat));

/** @type {Screen} */
export function aloudScreen(table, frame, signal) {
  const first = /** @type {Reveal} */ (table.view.state.reveal);
  const { artist, round } = first;
  const mat = createMat();
  const hide = hideButtonFor(moderatorAt(table), { artist, round });
  const next = createOnwardButton(table, "next", "button primary big");
  setText(next.node, t("show-and-tile.aloud.said"));
  const picture = h("div", { class: "aloud-picture" }, mat.node, hide.node);
  const words = table.view.state.choices[artist]?.map((word) => h("li", { dir: "auto" }, word));
  const choices = words && h("ul", { class: "aloud-choices plain-list" }, words);
  frame.body.append(choices ? h("div", { class: "aloud-offer" }, picture, choices) : picture);
  frame.foot.append(next.node);
  mat.exhibit(first, coverFor(first));
  let stopReplay = reducedMotion()
    ? null
    : replay(mat.picture, first.artwork, first.history, REPLAY_MS / 1000);
  onAbort(signal, () => stopReplay?.());

  return (view) => {
    const { seats, state } = view;
    const reveal = /** @type {Reveal} */ (state.reveal);
    const speakers = reveal.spoken.map(({ seat }) => seat);
    frame.say(
      t("show-and-tile.reveal.title", { name: names(seats, [artist]) }),
      t("show-and-tile.aloud.hint", { names: names(seats, speakers), count: speakers.length }),
    );
    if (reveal.hidden) {
      stopReplay?.();
      stopReplay = null;
    }
    if (!stopReplay) mat.exhibit(reveal, coverFor(reveal));
    mat.credit(seats, artist);
    hide.update(seats, reveal.hidden);
    next.update(view);
    next.node.hidden = !mayPresent(table, reveal);
  };
}

/**
 * @param {Table} table
 * @param {SpokenGuess} guess
 */
function createToggle(table, { seat }) {
  let right = false;
  const who = createPerson(seat);
  const onclick = () =>
    table.act({ type: "credit", guesser: seat, right: !right, at: table.view.at });
  const mark = h("span", { class: "credit-mark" }, icon("check"));
  const node = h("button", { class: "credit", onclick }, who.node, mark);
  return {
    node,
    /**
     * @param {SpokenGuess} guess
     * @param {boolean} mayCredit
     */
    update(guess, mayCredit) {
      right = Boolean(guess.right);
      who.update(table.view.seats);
      set(node, { "aria-pressed": right, disabled: !mayCredit });
    },
  };
}

/**
 * A switch for each who guessed aloud, once the word is shown. Other screens show how they stand.
 * @param {Table} table
 */
export function createCredits(table) {
  const question = h("p", { id: "credits-question" });
  const list = h("div", { class: "cluster" });
  const props = { class: "credits stack", role: "group", "aria-labelledby": question.id };
  const node = h("div", props, question, list);
  const keyOf = (/** @type {SpokenGuess} */ { seat }) => seat;
  const showToggles = renderList(list, keyOf, (guess) => createToggle(table, guess));
  return {
    node,
    /** @param {Reveal} reveal */
    update(reveal) {
      const mayCredit = mayPresent(table, reveal);
      node.hidden = reveal.word === null || reveal.spoken.length === 0;
      setText(question, t(`show-and-tile.aloud.${mayCredit ? "tap" : "who"}`));
      showToggles(reveal.spoken, mayCredit);
    },
  };
}
