// One guess for each other picture, typed or picked from six.

import { createDoneButton } from "../../../tangram/web/stage/buttons.js";
import { createDrafts } from "../../../tangram/web/stage/drafts.js";
import { followKeyboard } from "../../../tangram/web/stage/keyboard.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { createPerson, names } from "../../../tangram/web/stage/people.js";
import { form, h, renderList, set, setText } from "../../../web/shell/dom.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { deckNote } from "../stage/bots.js";
import { coverFor, pictureOf } from "../stage/pictures.js";
import { waitingForTurn } from "../stage/waiting.js";

/** @import { Screen, View } from "../types.js" */

/** @typedef {{artist: number, write: (text: string) => void, next: () => void}} Slot */

const MAX_GUESS_LENGTH = 80;

/**
 * Of the audience, only those who have a guess at the table get a last call.
 * @param {import("../types.js").Table} table
 */
function isKnownToGuess({ view, pending }) {
  const { part, guesses } = view.state;
  const onItsWay = pending.some(({ type }) => type === "guess");
  return part !== "audience" || onItsWay || Object.keys(guesses).length > 0;
}

/**
 * A form, so that the browser tells an Enter that ends a composition from one that means "next".
 * @param {View} view
 * @param {Slot} slot
 */
function typedAnswer({ state, options }, { artist, write, next }) {
  const input = h("input", {
    class: "input",
    value: state.guesses[artist],
    placeholder: t("show-and-tile.guess.placeholder"),
    maxlength: MAX_GUESS_LENGTH,
    dir: "auto",
    lang: options.word_count ? null : options.language,
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "next",
    oninput: () => write(input.value),
  });
  return form("guess-answer", next, input);
}

/**
 * @param {View} view
 * @param {Slot} slot
 */
function pickedAnswer({ state }, { artist, write, next }) {
  const buttons = state.choices[artist].map((word) => {
    const onclick = () => {
      for (const other of buttons) set(other, { "aria-pressed": other === button });
      play("tap");
      write(word);
      next();
    };
    const picked = state.guesses[artist] === word;
    const button = h("button", { class: "button", "aria-pressed": picked, onclick }, word);
    return button;
  });
  return h("div", { class: "guess-answer picks", role: "group" }, buttons);
}

/** @type {Screen} */
export function guessScreen(table, frame, signal) {
  const drafts = createDrafts(table, signal);
  const picking = table.view.options.pick_words;
  const list = h("ul", { class: `guess-list plain-list cluster ${picking ? "picking" : ""}` });
  const note = h("p", { class: "stage-note hide-empty muted" });
  const done = createDoneButton(table, drafts.flush);
  const showCards = renderList(list, Number, createCard);

  /** What this page has written, which the server may not have yet. */
  const written = { ...table.view.state.guesses };
  const artists = () => table.view.state.pictures.filter((artist) => artist !== table.view.you);

  function showProgress() {
    const answered = artists().filter((artist) => written[artist]?.trim()).length;
    done.update(table.view, { answered, of: artists().length });
  }

  /** @param {Element} card */
  function goOnFrom(card) {
    drafts.flush();
    const following = card.nextElementSibling;
    if (picking) return following?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    (following?.querySelector("input") ?? done.node).focus({ preventScroll: true });
  }

  /** @param {number} artist */
  function createCard(artist) {
    const { view } = table;
    const mat = createMat();
    const maker = createPerson(artist);
    const answer = (view.state.choices[artist] ? pickedAnswer : typedAnswer)(view, {
      artist,
      write(text) {
        drafts.change({ type: "guess", artist, text }, artist);
        if (text.trim() && !isKnownToGuess(table)) drafts.flush();
        written[artist] = text;
        showProgress();
        // Whoever changes a guess is not done, or the step could end while they type.
        const undoing = table.pending.some(({ type }) => type === "undone");
        if (table.view.state.finished && !undoing && !picking) {
          table.act({ type: "undone", at: view.at }, { quiet: true });
        }
      },
      next: () => goOnFrom(card),
    });
    const props = { class: "guess-card card stack", "data-artist": artist };
    const card = h("li", props, mat.node, maker.node, answer);
    if (!picking) card.addEventListener("focusin", () => card.scrollIntoView({ block: "nearest" }));
    function update() {
      const { seats, state } = table.view;
      const label = t("show-and-tile.guess.label", { name: names(seats, [artist]) });
      set(answer.querySelector("input") ?? answer, { "aria-label": label });
      const picture = pictureOf(state, artist);
      mat.exhibit(picture, coverFor(picture));
      mat.credit(seats, artist);
      maker.update(seats);
    }
    return { node: card, update };
  }

  frame.body.append(note, list);
  frame.foot.append(frame.pace, done.node);
  followKeyboard(frame.node, signal, ".guess-card");

  return (view) => {
    const { state } = view;
    const task = picking ? t("show-and-tile.guess.hint_pick") : t("show-and-tile.guess.hint");
    frame.say(t("show-and-tile.guess.title"), state.finished ? waitingForTurn(view) : task);
    setText(note, deckNote(view));
    showCards(artists());
    showProgress();
  };
}
