// The build step: sends each edit, and keeps the editor's mat equal to the table's.

import { mountEditor } from "../../../tangram/web/editor/editor.js";
import { isOverMat, tidy } from "../../../tangram/web/editor/moves.js";
import { sameTiles, withOnTop } from "../../../tangram/web/tiles.js";
import { fill, h, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { every, onAbort } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { createTimer } from "../../../web/shell/timer.js";
import { withStar } from "../../../words/web/word.js";
import { submit } from "../stage/late.js";
import { waitingFor } from "../stage/people.js";

/** @import { Placement } from "../../../tangram/web/tiles.js" */
/** @import { Action } from "../../../web/shell/types.js" */

/** Ten messages a second, half of what a seat may send. */
const SEND_EVERY_MS = 100;
/** Time for a last drop to reach the server. */
const LAST_CALL_SECONDS = 0.7;

/**
 * The smallest action that makes one mat of another.
 * @param {Placement[]} before
 * @param {Placement[]} after
 * @returns {Action}
 */
function actionBetween(before, after) {
  const top = after[after.length - 1];
  if (top && sameTiles(withOnTop(before, top), after)) return { type: "place", ...top };
  const gone = before.find(({ tile }) => !after.some((p) => p.tile === tile));
  const rest = before.filter((placement) => placement !== gone);
  if (gone && sameTiles(rest, after)) return { type: "remove", tile: gone.tile };
  return { type: "arrange", tiles: after };
}

/**
 * Runs `work` at once, and then at most once in each period for the calls made meanwhile.
 * @param {() => void} work
 * @param {AbortSignal} signal
 */
function throttled(work, signal) {
  let timer = 0;
  let wanted = false;
  function call() {
    wanted = timer !== 0;
    if (wanted) return;
    timer = setTimeout(() => {
      timer = 0;
      if (wanted) call();
    }, SEND_EVERY_MS);
    work();
  }
  onAbort(signal, () => clearTimeout(timer));
  return call;
}

/**
 * @param {HTMLElement} root
 * @param {import("../types.js").Table} table
 * @param {AbortSignal} signal
 */
export function mountBuild(root, table, signal) {
  const ownMat = () => table.view.state.mats[table.view.you ?? 0];
  let { at } = table.view;
  /** The mat as the table will have it, once all that was sent has arrived. @type {Placement[]} */
  let sent = ownMat().tiles;
  let unanswered = 0;
  /** Done or not, as asked for and not yet answered. @type {{done: boolean} | null} */
  let wish = null;
  /** The tile that the shared screen sees moving. @type {number | null} */
  let signalled = null;
  let lastCalled = false;

  const word = h("h1", { class: "editor-word one-line" });
  const round = h("span", { class: "editor-kicker" });
  const timer = createTimer(table, { signal });
  const isDone = () => wish?.done ?? table.view.state.finished;
  const doneButton = h("button", {
    type: "button",
    "data-tool": "done",
    onclick: () => setDone(!isDone()),
  });
  // One action is in flight at a time, so edits must not queue faster than they are answered.
  const storeSoon = throttled(() => unanswered === 0 && store(), signal);
  const editor = mountEditor(root, {
    head: h("div", { class: "editor-task row spread" }, h("div", null, round, word), timer.node),
    action: doneButton,
    colours: ownMat().colours,
    onEdit(_, inRun) {
      // Whoever moves a tile is not done after all.
      if (isDone()) setDone(false);
      if (inRun) storeSoon();
      else store();
    },
    onHold: throttled(signalHand, signal),
    signal,
  });
  const { mat } = editor;
  mat.reset(sent);

  /** @param {Action} action */
  async function send(action) {
    unanswered += 1;
    await submit(table, { ...action, at });
    unanswered -= 1;
    if (!signal.aborted) storeSoon();
  }

  function store() {
    if (sameTiles(sent, mat.tiles)) return;
    const action = actionBetween(sent, mat.tiles);
    sent = mat.tiles;
    signalled = null;
    send(action).then(refresh);
  }

  /** @param {boolean} done */
  async function setDone(done) {
    if (done) {
      editor.letGo();
      mat.select([]);
      store();
    }
    const asked = { done };
    wish = asked;
    showDone();
    await send({ type: done ? "done" : "undone" });
    if (wish === asked) wish = null;
    refresh();
  }

  function signalHand() {
    if (!table.view.state.live) return;
    const held = mat.hand?.tiles ?? [];
    const moving = held.length === 1 && isOverMat(held) ? tidy(held[0]) : undefined;
    // A drag that changed nothing is followed by no action, so a signal puts the tile back.
    const shown =
      moving ?? (mat.hand ? undefined : mat.tiles.find(({ tile }) => tile === signalled));
    // A signal is not stored, so it would overtake a drop that is still on its way.
    if (shown && unanswered === 0) table.signal({ type: "drag", ...shown });
    if (moving || !mat.hand) signalled = moving?.tile ?? null;
  }

  function showDone() {
    const done = isDone();
    editor.setNote(
      done ? t("show-and-tile.build.waiting", { waiting: waitingFor(table.view) }) : "",
    );
    const className = done ? "button" : "button primary";
    if (doneButton.className === className) return;
    doneButton.className = className;
    const label = t(done ? "show-and-tile.build.undone" : "show-and-tile.build.done");
    fill(doneButton, !done && icon("check"), label);
  }

  function refresh() {
    const { state } = table.view;
    if (signal.aborted || state.step !== "build") return;
    const { colours, tiles } = ownMat();
    if (at !== table.view.at) {
      // A phone may have slept from one round's build step into the next one's.
      at = table.view.at;
      sent = tiles;
      mat.reset(tiles);
      editor.letGo();
    }
    setText(word, withStar({ word: state.word ?? "", star: state.star }));
    const kicker = state.drawn ? "show-and-tile.build.drawn" : "show-and-tile.build.round";
    setText(round, t(kicker, { round: state.round, rounds: state.rounds }));
    editor.setColours(colours);
    showDone();
    const settled = unanswered === 0 && sameTiles(sent, mat.tiles);
    if (!settled || sameTiles(tiles, sent)) return;
    sent = tiles;
    mat.adopt(tiles);
  }

  function lastCall() {
    const due = !table.view.paused && (table.secondsLeft() ?? Infinity) <= LAST_CALL_SECONDS;
    if (due && !lastCalled) {
      editor.letGo();
      store();
    }
    lastCalled = due;
  }

  every(50, lastCall, signal);
  // The last edits may be unsent. They are refused as late, which tells the builder.
  onAbort(signal, () => at !== table.view.at && store());
  return refresh;
}
