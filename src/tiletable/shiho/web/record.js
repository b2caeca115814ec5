// A table's finished game: in a line of a list, on the gallery's page, and in review.

import { fill, h } from "../../web/shell/dom.js";
import { listed, t } from "../../web/shell/text.js";
import { toastError } from "../../web/shell/toast.js";
import { createBoard } from "./board.js";
import { createHands } from "./hands.js";
import { fateOf, moveNumber, playersIn, withResult } from "./kept-game.js";
import { outcomeOfRecord } from "./outcome.js";
import { mountReview } from "./review.js";
import { sceneOf } from "./scene.js";
import { callEngine, positionAfter, positionsOf } from "./study.js";

export { loadStudy as load } from "./study.js";

/** @import { GameRecord } from "./server" */

/** The text has everything, with today's names, so a record and an import are read alike. */
const lineOf = (/** @type {GameRecord} */ { text }) => callEngine("import", { text });

/** @param {GameRecord} record */
export function summarise(record) {
  const { seats, players, winner, moves } = record;
  const { result, stayed } = outcomeOfRecord(record);
  // Each name is isolated, so that one written from right to left cannot reorder the others.
  const named = (/** @type {number} */ seat) => `\u2068${seats[seat].name}\u2069`;
  const others = result === "drawn" ? stayed : players.filter((seat) => seat !== winner);
  const who = { name: winner === null ? "" : named(winner), names: listed(others.map(named)) };
  // Someone may have drawn with stand-ins alone.
  const alone = result === "drawn" && others.length < 2;
  const outcome = alone ? t("shiho.drawn") : t(`shiho/study.summary.${result}`, who);
  const count = Math.ceil(moves.length / players.length);
  return `${outcome} · ${t("shiho/study.move_count", { count })}`;
}

/** @type {import("../../web/shell/types.js").Review["mountRecord"]} */
export async function mountRecord(root, record, signal) {
  const line = await lineOf(record);
  const positions = await positionsOf(line);
  if (signal.aborted) return () => {};
  const rename = mountReview(root, line, positions, signal, t("shell.removed"));
  return onNewText(record.text, rename);
}

/** @type {import("../../web/shell/types.js").Gallery["createRecordView"]} */
export function createRecordView() {
  const hands = createHands();
  const board = createBoard(() => {}, hands.pileAt);
  const words = h("div");
  const side = h("div", { class: "stack" }, words, hands.node);
  const node = h("div", { class: "shiho-record felt", hidden: true }, side, board.node);

  /** @param {import("./scene.js").Line} line */
  async function show(line) {
    const players = playersIn(line, t("shell.removed"));
    const last = sceneOf(line, await positionAfter(line));
    const { scene, headline, why } = withResult(line, last, players);
    const count = moveNumber(line, line.moves.length - 1);
    const length = t("shiho/study.move_count", { count });
    fill(words, h("h2", null, headline), h("p", { class: "muted" }, `${why} ${length}.`));
    hands.show(scene, players, (seat) => {
      const fate = fateOf(line, seat);
      return fate ? t(`shiho.note.${fate}`) : seat === 0 ? t("shiho/study.began") : "";
    });
    board.show(scene, players);
    node.hidden = false;
  }
  return { nodes: [node], update: onNewText("", show) };
}

/**
 * A record's text changes only when the host changes or removes a name.
 * @param {string} shown the text that needs no work
 * @param {(line: import("./scene.js").Line) => unknown} show
 */
function onNewText(shown, show) {
  let queue = Promise.resolve();
  return (/** @type {GameRecord} */ record) => {
    const read = async () => {
      if (record.text !== shown) await show(await lineOf(record));
      shown = record.text;
    };
    queue = queue.then(read).catch(toastError);
  };
}
