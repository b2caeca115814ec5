// The reveal of one chain: link after link, suspense before the last, and then first against last.

import { throwConfetti } from "../../../tangram/web/show/effects.js";
import { createOnwardButton } from "../../../tangram/web/stage/buttons.js";
import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { isolated } from "../../../tangram/web/stage/people.js";
import { reactionBar } from "../../../tangram/web/stage/reactions.js";
import { h, set, setText } from "../../../web/shell/dom.js";
import { play } from "../../../web/shell/sound.js";
import { listed, t } from "../../../web/shell/text.js";
import { sourceOf } from "../chain/link.js";
import { createThread } from "../chain/thread.js";
import { announcement, fateOf, verdict } from "./commentary.js";
import { createScene } from "./scene.js";
import { drumRoll, lament } from "./sounds.js";

/** @import { Reveal, Screen, Table, View } from "../types.js" */

/**
 * The trail holds what came before the link on the stage, so that it gives nothing away.
 * @param {Reveal} reveal
 * @returns {[Reveal["links"], import("../chain/thread.js").Progress]}
 */
function trailOf({ links, length, phase, coming, survived }) {
  if (phase === "recap") return [links, { survived }];
  if (phase === "suspense" && coming) {
    const staged = sourceOf(links, links.length, coming.kind);
    return [links, { length, survived, staged, coming: [coming.seat] }];
  }
  const staged = sourceOf(links, links.length - 1);
  const authors = [links[links.length - 1].seat, coming?.seat];
  return [links.slice(0, -1), { length, survived, staged, coming: authors }];
}

/** @param {Reveal} reveal */
function nextLabel({ phase, chain, count }) {
  if (phase !== "recap") return t("telephone.reveal.hurry");
  return t(chain + 1 < count ? "telephone.reveal.next_chain" : "telephone.reveal.to_vote");
}

/**
 * Who is waited for, at a recap that does not go on by itself.
 * @param {View} view
 * @param {Reveal} reveal
 */
function cueOf({ seats, host, state }, { phase, starter }) {
  if (phase !== "recap" || state.seconds_left !== null) return "";
  const there = [...new Set([starter, host ?? starter])].filter(
    (seat) => seat === host || (!seats[seat].bot && !seats[seat].left),
  );
  const either = listed(
    there.map((seat) => isolated(seats[seat].name)),
    "disjunction",
  );
  return t("telephone.reveal.cue", { names: either });
}

/**
 * The sound and the confetti with which a phase begins.
 * @param {Table} table
 * @param {Reveal} reveal
 * @param {HTMLElement} over
 */
function markPhase(table, reveal, over) {
  const isHeard = table.screen || table.view.you === reveal.starter;
  if (reveal.phase === "suspense" && isHeard) drumRoll(table.secondsLeft() ?? 0);
  if (reveal.phase !== "recap") return;
  const { fate } = fateOf(reveal);
  const cameThrough = ["exact", "intact", "found"].includes(fate);
  if (cameThrough) throwConfetti(over, 40);
  if (!isHeard) return;
  if (fate.startsWith("lost")) lament();
  else play(cameThrough ? "win" : "right");
}

/** @type {Screen} */
export function revealScreen(table, frame, signal) {
  const first = /** @type {Reveal} */ (table.view.state.reveal);
  const { chain, starter } = first;
  const scene = createScene(table, chain, signal);
  const trail = createThread("trail", { moderator: moderatorAt(table), chain });
  const next = createOnwardButton(table, "next", "button big next-button");
  const cue = h("p", { class: "reveal-cue hide-empty fit" });
  scene.node.classList.toggle("spotlit", table.screen);
  frame.body.append(scene.node, trail.node);
  frame.foot.append(reactionBar(table) ?? "", next.node, cue);

  let { phase } = first;
  let { at } = table.view;
  return (view) => {
    const { seats, state, you } = view;
    const { reveal } = state;
    if (!reveal) return;
    const [title, remark] =
      reveal.phase === "recap" ? verdict(reveal, seats) : [announcement(reveal, seats), ""];
    const [links, progress] = trailOf(reveal);
    frame.say(title, remark);
    set(frame.node, { "data-phase": reveal.phase });
    scene.update();
    trail.update(links, seats, progress);
    next.update(view);
    next.node.hidden = !table.isHost && you !== starter;
    next.node.classList.toggle("primary", reveal.phase === "recap");
    setText(next.node, nextLabel(reveal));
    setText(cue, next.node.hidden ? cueOf(view, reveal) : "");
    if (reveal.phase !== phase) markPhase(table, reveal, frame.node);
    // The list is reversed, so 0 is the newest link.
    if (view.at !== at) frame.body.scrollTop = 0;
    [phase, at] = [reveal.phase, view.at];
  };
}
