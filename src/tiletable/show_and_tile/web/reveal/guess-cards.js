// The guesses at a picture, as cards that are turned over and then judged.

import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { isolated } from "../../../tangram/web/stage/people.js";
import { avatar } from "../../../web/shell/avatar.js";
import { h, renderList, renderOnChange, setText } from "../../../web/shell/dom.js";
import { icon, nameTag } from "../../../web/shell/icons.js";
import { tone } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { lengthOf } from "../../../words/web/word.js";
import { hideButtonFor } from "../host/hiding.js";

/** @import { Reveal, RevealedGuess as Guess, SeatInfo } from "../server" */
/** @import { Table } from "../types.js" */

const MAX_AT_FULL_SIZE = 4;

/**
 * @param {SeatInfo[]} seats
 * @param {Pick<Group, "text" | "seats" | "right" | "ruling">} group
 */
export function guessFace(seats, { text, seats: guessers, right, ruling }) {
  const faces = guessers.map((seat) => avatar(seats[seat]));
  const who = guessers.map((seat) => isolated(seats[seat].name)).join(", ");
  const className = text === null ? "said muted" : `said fit ${lengthOf(text)}`;
  const mark = { class: "right-mark", role: "img", "aria-label": t("show-and-tile.right") };
  return [
    h("bdi", { class: className }, text ?? t("tangram/stage.cover.hidden")),
    h("span", { class: "guessers" }, faces, nameTag(who)),
    ruling && h("small", { class: "ruling" }, t(`show-and-tile.ruling.${ruling}`)),
    right && h("span", mark, icon("check"), "+1"),
  ];
}

/**
 * @param {Table} table
 * @param {number} artist
 * @param {Group} group
 */
function createCard(table, artist, group) {
  const face = h("div", { class: "guess-face" });
  const drawFace = renderOnChange(face, () => guessFace(table.view.seats, group));
  // The server rules on the whole group, whichever guesser is named.
  const onclick = () => {
    const type = group.right ? "reject" : "accept";
    table.act({ type, guesser: group.seats[0], at: table.view.at });
  };
  const rule = h("button", { class: "button", onclick });
  const { round } = table.view.state;
  const hide = hideButtonFor(moderatorAt(table), { artist, round, guessers: () => group.seats });
  const controls = h("div", { class: "guess-controls" }, rule, hide.node);
  const node = h("li", { class: "guess-said face-down" }, face, controls);

  /**
   * @param {Group} now
   * @param {Reveal} reveal
   */
  function update(now, { word }) {
    group = now;
    const { text, right, ruling, guesses } = group;
    const { seats } = table.view;
    drawFace(group, ...group.seats.map((seat) => seats[seat].name));
    node.classList.toggle("right", right);
    node.classList.toggle("wrong", word !== null && !right);
    const mayRule =
      table.isHost || (table.localSeats.includes(artist) && !right && ruling !== "rejected");
    rule.hidden = word === null || !mayRule || (text === null && !right);
    setText(rule, right ? t("show-and-tile.reject") : t("show-and-tile.accept"));
    hide.update(
      seats,
      guesses.some(({ hidden }) => hidden),
    );
  }
  return { node, update };
}

/**
 * @param {Table} table
 * @param {number} artist
 */
export function createGuessCards(table, artist) {
  const node = h("ul", { class: "guesses-said plain-list stack" });
  const keyOf = (/** @type {Group} */ { key }) => key;
  const showCards = renderList(node, keyOf, (group) => createCard(table, artist, group));
  let turned = 0;
  let allTurned = false;

  function turnAll() {
    allTurned = true;
    for (const card of node.children) card.classList.remove("face-down");
  }

  return {
    node,
    turnAll,

    /** Turns the next card over, to a rising note, and says whether one is left. */
    turnOne() {
      const [card, another] = node.querySelectorAll(".face-down");
      if (card) tone(330 * 2 ** (turned++ / 6), 0.18, { wave: "sine" });
      card?.classList.remove("face-down");
      if (!another) turnAll();
      return Boolean(another);
    },

    /** @param {Reveal} reveal */
    update(reveal) {
      const groups = grouped(reveal.guesses);
      node.classList.toggle("crowd", groups.length > MAX_AT_FULL_SIZE);
      showCards(groups, reveal);
      if (allTurned) turnAll();
    },
  };
}

/**
 * @typedef {object} Group
 * @property {number} key
 * @property {string | null} text
 * @property {Guess[]} guesses
 * @property {number[]} seats
 * @property {boolean} right whether any of them counts
 * @property {Guess["ruling"]} ruling
 */

/**
 * Groups equal guesses, with the most popular last, as the climax of the reveal.
 * @param {Guess[]} guesses
 * @returns {Group[]}
 */
export function grouped(guesses) {
  // A hidden guess is not grouped, as equal guesses would reveal it.
  const keyOf = (/** @type {Guess} */ { text, seat, group }) => (text === null ? -1 - seat : group);
  return [...new Set(guesses.map(keyOf))]
    .map((key) => {
      const equal = guesses.filter((guess) => keyOf(guess) === key);
      return {
        key,
        text: equal[0].text,
        guesses: equal,
        seats: equal.map(({ seat }) => seat),
        right: equal.some(({ right }) => right),
        ruling: equal.find(({ ruling }) => ruling)?.ruling ?? null,
      };
    })
    .sort((a, b) => a.seats.length - b.seats.length);
}
