// What both kinds of result have around their pictures: the standings, reactions and the way on.

import { createCast } from "../../../tangram/web/show/cast.js";
import { createOnwardButton } from "../../../tangram/web/stage/buttons.js";
import { names } from "../../../tangram/web/stage/people.js";
import { reactionBar } from "../../../tangram/web/stage/reactions.js";
import { whenYouPlay } from "../../../tangram/web/stage/rounds.js";
import { scoreboard } from "../../../tangram/web/stage/scoreboard.js";
import { h, renderOnChange, setText } from "../../../web/shell/dom.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { publicStandings, visibleStandings } from "../discretion.js";

/** @import { Table, View } from "../types.js" */

const MOST_ON_PLINTHS = 3;
const MOST_ON_THE_TV = 10;

/** @param {View["state"]} state */
function rowsOf({ standings, result }) {
  const gains = new Map([
    ...(result?.solved ?? []).map(({ seat, points }) => /** @type {const} */ ([seat, points])),
    ...(result?.pictures ?? []).map(
      ({ artist, points }) => /** @type {const} */ ([artist, points]),
    ),
  ]);
  return standings.map((row) => ({ ...row, gain: gains.get(row.seat) ?? 0 }));
}

/**
 * On the TV a few players stand on plinths, and of many the best are listed.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
function createStandings(table, signal) {
  const cast = createCast("plinths", t("tangram/stage.scores"));
  const list = h("div");
  const drawList = renderOnChange(list, (/** @type {ReturnType<typeof rowsOf>} */ rows) => {
    const { seats, you } = table.view;
    // A first gain is the whole score.
    const shown = rows.map((row) => (row.gain === row.score ? { ...row, gain: 0 } : row));
    if (!shown.length) return null;
    return [h("h2", null, t("tangram/stage.scores")), scoreboard(seats, shown, { you })];
  });
  const content = h("div", { class: "tally-sheet" }, cast.node, list);
  const node = h("div", { class: "result-standings" }, content);
  const refit = table.screen ? shrinkToFit(node, content, signal) : null;
  /** @param {View} view */
  function update({ state, seats }) {
    const rows = rowsOf(state);
    const most = Math.max(1, ...rows.map(({ score }) => score));
    list.hidden = table.screen && rows.length <= MOST_ON_PLINTHS;
    cast.node.hidden = !list.hidden;
    const figures = (list.hidden ? rows : []).map(({ seat, score, gain }) => ({
      seat,
      score,
      gain,
      height: score / most,
      pose: gain ? /** @type {const} */ ("glad") : null,
    }));
    cast.update(seats, figures);
    const everyName = seats.map(({ name }) => name);
    const listed = visibleStandings(table, rows);
    drawList(table.screen ? listed.slice(0, MOST_ON_THE_TV) : listed, everyName);
    refit?.();
  }
  return { node, update };
}

/**
 * The viewer's points, with their place if the others see it too.
 * @param {View} view
 */
export function ownStanding({ seats, you, state: { standings } }) {
  const own = standings.find(({ seat }) => seat === you);
  if (!own) return null;
  const isPlaced = standings.length > 1 && publicStandings(seats, standings).includes(own);
  if (!isPlaced && !own.score) return null;
  const values = { place: own.place, of: standings.length, count: own.score };
  return t(isPlaced ? "challenge.your_place" : "challenge.your_points", values);
}

/** @param {View} view */
function ownLine(view) {
  const own = rowsOf(view.state).find(({ seat }) => seat === view.you);
  if (!own) return view.state.part === "waiting" ? whenYouPlay(view) : null;
  return [own.gain > 0 && h("b", null, `+${own.gain}`), h("span", null, ownStanding(view))];
}

/**
 * Lays out the frame around `pictures`.
 * @param {Table} table
 * @param {import("../../../tangram/web/stage/types.js").Frame} frame
 * @param {HTMLElement} pictures
 * @param {AbortSignal} signal
 */
export function createResultLayout(table, frame, pictures, signal) {
  const standings = createStandings(table, signal);
  const own = h("p", { class: "own-result hide-empty" });
  const drawOwn = renderOnChange(own, () => !table.screen && ownLine(table.view));
  const next = createOnwardButton(table, "next", "button primary big");
  const note = h("p", { class: "stage-note muted" });
  const node = h("div", { class: "result" }, own, pictures, standings.node);
  frame.node.classList.add("with-result");
  frame.body.append(node);
  frame.foot.append((!table.screen && reactionBar(table)) || "", next.node, note);
  /** @param {View} view */
  function update(view) {
    const { state, seats, host } = view;
    standings.update(view);
    drawOwn(state.standings);
    next.update(view);
    next.node.hidden = !table.isHost;
    setText(next.node, t(state.round < state.rounds ? "challenge.next" : "challenge.to_the_end"));
    note.hidden = table.isHost;
    const goesOn = host === null || state.seconds_left !== null;
    setText(
      note,
      goesOn ? t("challenge.goes_on") : t("challenge.host_goes_on", { name: names(seats, [host]) }),
    );
  }
  return { node, update };
}
