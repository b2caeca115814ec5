// Voting: two nameless pictures at a time, each of which is a button.

import { submit } from "../../../tangram/web/stage/late.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { createWall } from "../../../tangram/web/stage/wall.js";
import { confirmed } from "../../../web/shell/dialog.js";
import { h, renderOnChange, set } from "../../../web/shell/dom.js";
import { iconButton } from "../../../web/shell/icons.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";

/** @import { Ballot } from "../server" */
/** @import { Screen, Table } from "../types.js" */

// The choice stays on show for longer than a double tap takes.
const CHOSEN_MS = 650;

/**
 * Asks first, since a picture without a name cannot be found again to unhide it.
 * @param {Table} table
 * @param {{pair?: number, choice: number, at: string | null}} picture
 */
async function hide(table, picture) {
  const [question, yes] = [t("challenge.vote.hide_question"), t("challenge.vote.hide")];
  if (await confirmed(question, yes, undefined, { isTransient: true })) {
    table.actAsHost({ type: "hide_pair", ...picture });
  }
}

/** @type {Screen} */
export function voteScreen(table, frame, signal) {
  const { at } = table.view;
  /** The pairs whose votes are on their way. @type {Set<number>} */
  const sent = new Set();
  /** @type {Ballot | undefined} */
  let shown;
  /** @type {number | null} */
  let chosen = null;

  const sides = [0, 1].map((choice) => {
    const mat = createMat();
    const label = t("challenge.vote.for", { number: choice + 1 });
    const onclick = () => vote(choice);
    const pick = h("button", { class: "candidate", "aria-label": label, onclick }, mat.node);
    const eye = iconButton("hide", t("challenge.vote.hide"), () =>
      hide(table, { pair: shown?.pair, choice, at }),
    );
    eye.classList.add("hide-button", "on-picture");
    return { node: h("li", null, pick, eye), mat, pick, eye };
  });
  const wall = createWall({ captionEm: 0, mustFit: true, signal });
  const dots = h("div", { class: "ballot-dots", "aria-hidden": true });
  const drawDots = renderOnChange(dots, (/** @type {boolean[]} */ cast) =>
    cast.map((isCast) => h("i", { class: isCast && "cast-vote" })),
  );
  wall.list.append(...sides.map(({ node }) => node));
  frame.body.append(wall.node);
  frame.foot.append(dots);
  wall.refit();

  /** @param {number} choice */
  async function vote(choice) {
    if (!shown || chosen !== null || sent.has(shown.pair)) return;
    const { pair } = shown;
    sent.add(pair);
    chosen = choice;
    play("tap");
    draw();
    setTimeout(() => {
      chosen = null;
      draw();
    }, CHOSEN_MS);
    await submit(table, { type: "vote", pair, choice, at });
    sent.delete(pair);
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    const { pairs, word } = table.view.state;
    const cast = pairs.map(({ pair, choice }) => choice !== null || sent.has(pair));
    if (chosen === null) shown = pairs[cast.indexOf(false)] ?? shown;
    if (!shown) return;
    const { pair, pictures } = shown;
    const number = pairs.findIndex((ballot) => ballot.pair === pair) + 1 || 1;
    frame.say(word ?? "", t("challenge.vote.which", { number, of: pairs.length }));
    drawDots(cast);
    sides.forEach(({ mat, pick, eye }, side) => {
      mat.exhibit({ artwork: pictures[side] });
      const verdict = chosen === side ? "won" : "lost";
      set(pick, { "data-meaning": pair, "data-verdict": chosen !== null && verdict });
      eye.hidden = !table.isHost;
    });
  }

  return draw;
}
