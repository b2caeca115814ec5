// Between rounds: builders pick a word, and everyone sees the scores.

import { submit } from "../../../tangram/web/stage/late.js";
import { createReadyList, names } from "../../../tangram/web/stage/people.js";
import { whenYouPlay } from "../../../tangram/web/stage/rounds.js";
import { button, h, renderOnChange, setText } from "../../../web/shell/dom.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { play } from "../../../web/shell/sound.js";
import { readStorage, writeStorage } from "../../../web/shell/storage.js";
import { t } from "../../../web/shell/text.js";
import { starredWord } from "../../../words/web/word.js";
import { showMeHowButton } from "../stage/bots.js";
import { primer } from "../stage/primer.js";
import { coveredWord } from "../stage/secret-word.js";
import { createStandings } from "../stage/standings.js";
import { isAway, waitingForTurn } from "../stage/waiting.js";

/** @import { CardWord as Word } from "../server" */
/** @import { Screen, Table, View } from "../types.js" */

/**
 * @param {View} view
 * @param {number} round
 */
const turnName = ({ code, number, you }, round) => [code, number, you, round].join();

/**
 * Keeps the player's revealed word for "Show me how": the next round's view no longer has it.
 * @param {View} view
 */
export function noteWord(view) {
  const { word, round, step } = view.state;
  if (word && step === "reveal") writeStorage("last-word", { turn: turnName(view, round), word });
}

/** @param {View} view */
function lesson(view) {
  const { turn, word } = readStorage("last-word", { turn: "", word: "" });
  if (turn !== turnName(view, view.state.round - 1)) return null;
  const { colours } = view.state.mats[view.you ?? 0];
  return showMeHowButton({ word, language: view.options.language, colours });
}

const hasCardboard = (/** @type {View} */ { state, you }) => state.cardboard.includes(you ?? -1);

function howToPlay() {
  const step = (/** @type {"shapes" | "help" | "star"} */ symbol, /** @type {string} */ name) => ({
    symbol,
    title: t(`show-and-tile.primer.${name}.title`),
    text: t(`show-and-tile.primer.${name}.text`),
  });
  return primer([step("shapes", "build"), step("help", "guess"), step("star", "score")]);
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
function createHand(table, signal) {
  const node = h("div", { class: "word-hand" });
  const { at } = table.view;
  let sending = false;
  /** @param {string} word */
  async function choose(word) {
    if (sending) return;
    sending = true;
    play("flip");
    await submit(table, { type: "choose", word, at });
    sending = false;
  }
  const option = (/** @type {Word} */ word) =>
    h("button", { onclick: () => choose(word.word) }, starredWord(word));
  const ownWord = (/** @type {Word} */ word) =>
    hasCardboard(table.view)
      ? coveredWord(word, signal)
      : h("p", { class: "secret-word" }, starredWord(word));
  const draw = renderOnChange(
    node,
    (/** @type {Word[][]} */ cards, /** @type {Word | null} */ chosen) =>
      chosen
        ? ownWord(chosen)
        : cards.map((card) => h("div", { class: "word-card" }, card.map(option))),
  );
  return {
    node,
    /** @param {View} view */
    update(view) {
      const { cards, word, star } = view.state;
      draw(cards, word ? { word, star } : null, hasCardboard(view));
    },
  };
}

/**
 * The menu offers this too, but on a shared device it could not say to whom.
 * @param {Table} table
 */
function createTileSwitch(table) {
  const node = button("", () =>
    table.act({ type: "use_cardboard", cardboard: !hasCardboard(table.view), at: table.view.at }),
  );
  return {
    node,
    /** @param {View} view */
    update(view) {
      const shared = table.localSeats.length > 1 && view.state.part === "builder";
      node.hidden = !shared || !view.options.real_tiles;
      setText(node, t(`show-and-tile.use_${hasCardboard(view) ? "screen" : "cardboard"}`));
    },
  };
}

/** @param {Table} table */
function lines({ view, localSeats }) {
  const { part, word, round } = view.state;
  if (part === "builder") {
    if (word) return [t("show-and-tile.your_word"), waitingForTurn(view)];
    const name = names(view.seats, [Number(view.you)]);
    const key = localSeats.length > 1 ? "title_for" : "title";
    return [t(`show-and-tile.choose.${key}`, { name }), t("show-and-tile.choose.hint")];
  }
  const title = round > 1 ? t("tangram/stage.scores") : t("show-and-tile.choose.watch_title");
  return [title, part === "waiting" ? whenYouPlay(view) : t(`show-and-tile.choose.hint_${part}`)];
}

/** @type {Screen} */
export function chooseScreen(table, frame, signal) {
  const { round, part } = table.view.state;
  const hand = part === "builder" ? createHand(table, signal) : null;
  const tiles = createTileSwitch(table);
  const boards = createStandings(table);
  const rollCall = createReadyList(isAway);
  const content = round > 1 ? [lesson(table.view), boards.node] : [howToPlay(), rollCall.node];
  const node = h(
    "div",
    { class: `interlude stack ${hand ? "with-hand" : ""}` },
    hand?.node,
    content,
  );
  const refit = table.screen ? shrinkToFit(frame.body, node, signal) : null;
  frame.body.append(node);
  frame.foot.append(frame.pace, tiles.node);

  return (view) => {
    const [title, hint] = lines(table);
    frame.say(title, hint);
    hand?.update(view);
    tiles.update(view);
    if (round > 1) {
      // Whoever has left cannot win, and so has no place.
      const { builders, scores, audience } = view.state;
      const playing = builders.map((seat) => ({ seat, score: scores[seat] }));
      boards.update(view, playing, audience.scores);
    } else {
      rollCall.update(view);
    }
    refit?.();
  };
}
