// The result of a word: third place is built again, then second, then the winner.

import { replay } from "../../../tangram/web/replay.js";
import { burstConfetti } from "../../../tangram/web/show/effects.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { createHideButton, moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { createPerson, names } from "../../../tangram/web/stage/people.js";
import { h, reducedMotion, renderList } from "../../../web/shell/dom.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { createResultLayout } from "./layout.js";

/** @import { RankedPicture } from "../server" */
/** @import { Screen, Table, View } from "../types.js" */

const PLACES = 3;
// However many share those places.
const MOST_ON_STAGE = 5;
const MOST_IN_A_ROW = 16;
const REPLAY_SECONDS = 1.8;
const BEAT_MS = 2800;

/**
 * @param {Table} table
 * @param {RankedPicture} picture
 * @param {boolean} onStage with its place and votes
 */
function createEntry(table, { artist, place, won, seen }, onStage) {
  const mat = createMat();
  const maker = createPerson(artist);
  const moderator = table.screen ? null : moderatorAt(table);
  const hide = createHideButton(moderator, { artist, round: table.view.state.round });
  const isRanked = onStage && seen > 0;
  const votes =
    isRanked && h("small", { class: "fit" }, t("challenge.votes", { won, count: seen }));
  const node = h(
    "li",
    { "data-artist": artist, "data-place": isRanked && place },
    h(
      "div",
      { class: "easel" },
      mat.node,
      isRanked && h("b", { class: "medal" }, place),
      hide.node,
    ),
    h("div", { class: "maker" }, maker.node, votes),
  );
  let stopReplay = () => {};
  let shown = /** @type {RankedPicture | null} */ (null);
  return {
    node,
    /** @param {RankedPicture} picture */
    update(picture) {
      const { seats } = table.view;
      if (picture.hidden !== shown?.hidden) {
        stopReplay();
        mat.exhibit(picture);
      }
      shown = picture;
      mat.credit(seats, artist);
      maker.update(seats);
      const name = names(seats, [artist]);
      hide.update(picture.hidden, t("tangram/stage.hide_picture", { name }));
    },
    /** @param {AbortSignal} signal */
    replay(signal) {
      if (!shown) return;
      stopReplay = replay(mat.picture, shown.artwork, shown.history, REPLAY_SECONDS);
      onAbort(signal, stopReplay);
    },
  };
}

/**
 * @param {View} view
 * @param {RankedPicture[]} pictures
 */
function verdict({ seats }, pictures) {
  if (!pictures.length) return t("challenge.best.no_pictures");
  if (pictures.every(({ seen }) => !seen)) return t("challenge.best.no_votes");
  const first = pictures.filter(({ place }) => place === 1).map(({ artist }) => artist);
  return t("challenge.best.wins", { names: names(seats, first), count: first.length });
}

/** @type {Screen} */
export function bestScreen(table, frame, signal) {
  const picturesNow = () => table.view.state.result?.pictures ?? [];
  const staged = picturesNow().filter(
    ({ place }, index) => place <= PLACES && index < MOST_ON_STAGE,
  );
  const entries = staged.map((picture) => createEntry(table, picture, true));
  const winners = h(
    "ol",
    { class: "winners plain-list" },
    entries.map(({ node }) => node),
  );
  const rest = picturesNow().length - staged.length;
  const rows = rest > MOST_IN_A_ROW ? 2 : 1;
  const style = { "--rows": rows, "--columns": Math.ceil(rest / rows) };
  winners.classList.toggle("many", entries.length > PLACES);
  const others = h("ul", { class: "runners-up plain-list cluster hide-empty", style });
  const showOthers = renderList(
    others,
    ({ artist }) => artist,
    (/** @type {RankedPicture} */ picture) => createEntry(table, picture, false),
  );
  const layout = createResultLayout(
    table,
    frame,
    h("div", { class: "best" }, winners, others),
    signal,
  );
  const hasSuspense = !reducedMotion() && staged.some(({ seen }) => seen > 0);
  let covered = hasSuspense ? entries.length : 0;
  let isOver = !hasSuspense;
  let timer = 0;

  function draw() {
    const { view } = table;
    const pictures = picturesNow();
    frame.say(view.state.word ?? "", isOver ? verdict(view, pictures) : t("challenge.best.coming"));
    entries.forEach((entry, index) => {
      entry.update(pictures[index]);
      entry.node.classList.toggle("covered", index < covered);
    });
    // By seat, so that nobody is seen to come last.
    showOthers(pictures.slice(entries.length).sort((a, b) => a.artist - b.artist));
    layout.node.classList.toggle("in-suspense", !isOver);
    layout.update(view);
  }

  function beat() {
    isOver = covered === 0;
    covered = Math.max(0, covered - 1);
    draw();
    if (table.screen) play(isOver ? "win" : "turn");
    if (isOver) return burstConfetti(frame.node, entries[0].node, 30);
    entries[covered].replay(signal);
    timer = setTimeout(beat, covered ? BEAT_MS : REPLAY_SECONDS * 1000);
  }

  if (hasSuspense) timer = setTimeout(beat, BEAT_MS / 3);
  onAbort(signal, () => clearTimeout(timer));
  return draw;
}
