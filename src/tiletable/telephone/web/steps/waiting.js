// For the TV, and whoever has nothing to do while links are made. It gives none of them away.

import { createDoneButton } from "../../../tangram/web/stage/buttons.js";
import { createReadyList, waitingFor } from "../../../tangram/web/stage/people.js";
import { reviewLines } from "../../../tangram/web/stage/review.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { createSpeech } from "../chain/link.js";
import { example, route } from "./route.js";

/** @import { Screen, View } from "../types.js" */

/** By then everybody has tried each task. */
const TURNS_WITH_EXAMPLE = 3;

/** @param {View["state"]} state */
export function activityOf({ step, turn }) {
  if (step === "build") return "build";
  return turn === 1 ? "begin" : "describe";
}

/** @param {View} view */
function lines(view) {
  const { state } = view;
  if (state.review) return reviewLines(view, "telephone.review.links");
  if (state.finished) return [t("telephone.wait.done"), waitingFor(view)];
  const activity = activityOf(state);
  const title = t(`telephone.${activity}.watch_title`);
  if (state.part === "waiting") return [title, t("telephone.wait.late")];
  if (state.part === "audience") return [title, t("telephone.wait.audience")];
  const mostAreDone = state.done.length * 2 >= state.builders.length;
  return [title, mostAreDone ? waitingFor(view) : t(`telephone.${activity}.watch_hint`)];
}

/** @type {Screen} */
export function waitingScreen(table, frame, signal) {
  const { step, turn, finished, part, text } = table.view.state;
  const isAuthor = step === "write" && finished;
  const isNew = turn <= (isAuthor ? 1 : TURNS_WITH_EXAMPLE) || part === "waiting";
  const own = createSpeech();
  const undo = createDoneButton(table);
  const ready = createReadyList();
  const progress = h("div");
  const drawRoute = renderOnChange(progress, route);
  const primer = isNew && step !== "review" && example(turn);
  const parts = isAuthor
    ? [own.node, progress, ready.node, primer]
    : [progress, primer, ready.node];
  const node = h("div", { class: "waiting stack", "data-work": step }, parts);
  const refit = table.screen ? shrinkToFit(frame.body, node, signal) : null;
  if (isAuthor) own.show({ text: text || "…" });
  frame.body.append(node);
  frame.foot.append(frame.pace, isAuthor ? undo.node : "");

  let roster = "";
  return (view) => {
    const { state, seats } = view;
    const [title, hint] = lines(view);
    frame.say(title, hint);
    drawRoute(state.turn, state.turns);
    ready.update(view);
    undo.update(view);
    node.classList.toggle("crowded", ready.node.classList.contains("in-rows"));
    const now = JSON.stringify(state.builders.map((seat) => seats[seat].name));
    if (now !== roster) refit?.();
    roster = now;
  };
}
