// The build step: sends each edit, and keeps the editor's mat equal to the table's.

import { fill, h, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { every, onAbort } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { createTimer } from "../../../web/shell/timer.js";
import { mountEditor } from "../editor/editor.js";
import { isOverMat, tidy } from "../editor/moves.js";
import { sameTiles, withOnTop } from "../tiles.js";
import { submit } from "./late.js";
import { waitingFor } from "./people.js";

/** @import { Placement } from "../tiles.js" */
/** @import { Action } from "../../../web/shell/types.js" */
/** @import { Table, View } from "./types.js" */

/**
 * What a game says of its build step. Anything else is passed on to the editor.
 * @template V
 * @typedef {object} Task
 * @property {(view: V) => string[]} heading a small line, and what to build
 * @property {(view: V) => boolean} [isLive] whether others see a tile as it is dragged
 * @property {(view: V) => string} [waiting] for whom a builder waits once done
 * @property {string} [whenEmpty] said in place of being done with an empty mat
 * @property {Node} [action] in place of Done, for a step that the table ends by itself
 * @property {number[]} [pieces] the tiles in the tray
 */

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
 * @template {View} V
 * @param {HTMLElement} root
 * @param {Table<V>} table
 * @param {AbortSignal} signal
 * @param {Task<V>} task
 */
export function mountBuild(root, table, signal, task) {
  const { heading, isLive, waiting = waitingFor, whenEmpty, action, pieces } = task;
  const ownMat = () => table.view.state.mats[table.view.you ?? 0];
  const { step } = table.view.state;
  let { at } = table.view;
  /** The mat as the table will have it, once all that was sent has arrived. @type {Placement[]} */
  let sent = ownMat().tiles;
  let unanswered = 0;
  /** Done or not, as asked for and not yet answered. @type {{done: boolean} | null} */
  let wish = null;
  /** The tile that the shared screen sees moving. @type {number | null} */
  let signalled = null;
  let lastCalled = false;

  const title = h("h1", { class: "editor-word one-line" });
  const kicker = h("span", { class: "editor-kicker" });
  const timer = createTimer(table, { signal });
  const isDone = () => !action && (wish?.done ?? table.view.state.finished);
  const doneButton = h("button", { type: "button", "data-tool": "done", onclick: toggleDone });
  // One action is in flight at a time, so edits must not queue faster than they are answered.
  const storeSoon = throttled(() => unanswered === 0 && store(), signal);
  const editor = mountEditor(root, {
    pieces,
    head: h("div", { class: "editor-task row spread" }, h("div", null, kicker, title), timer.node),
    action: action ?? doneButton,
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

  /** @param {Action} move */
  async function send(move) {
    unanswered += 1;
    await submit(table, { ...move, at });
    unanswered -= 1;
    if (!signal.aborted) storeSoon();
  }

  function store() {
    if (sameTiles(sent, mat.tiles)) return;
    const move = actionBetween(sent, mat.tiles);
    sent = mat.tiles;
    signalled = null;
    send(move).then(refresh);
  }

  function toggleDone() {
    if (whenEmpty && !isDone() && !mat.tiles.length) editor.setNote(whenEmpty);
    else setDone(!isDone());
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
    if (!isLive?.(table.view)) return;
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
    editor.setNote(done ? t("tangram/stage.build.waiting", { waiting: waiting(table.view) }) : "");
    const className = done ? "button" : "button primary";
    if (doneButton.className === className) return;
    doneButton.className = className;
    const label = t(done ? "tangram/stage.build.undone" : "tangram/stage.build.done");
    fill(doneButton, !done && icon("check"), label);
  }

  function refresh() {
    if (signal.aborted || table.view.state.step !== step) return;
    const { colours, tiles } = ownMat();
    if (at !== table.view.at) {
      // A phone may have slept from one round's build step into the next one's.
      at = table.view.at;
      sent = tiles;
      mat.reset(tiles);
      editor.letGo();
    }
    const [small, large] = heading(table.view);
    setText(kicker, small);
    setText(title, large);
    editor.setColours(colours);
    if (!action) showDone();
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
  return { editor, update: refresh };
}
