// One picture of a finished game in a dialog: its replay, its guesses, and ways to save it.

import { createMat } from "../../../tangram/web/stage/mat.js";
import { isolated, names } from "../../../tangram/web/stage/people.js";
import { replayWithTools } from "../../../tangram/web/stage/picture-tools.js";
import { openDialog } from "../../../web/shell/dialog.js";
import { h, renderOnChange, set, setText } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { hideButtonFor } from "../host/hiding.js";
import { grouped, guessFace } from "../reveal/guess-cards.js";
import { showMeHowButton } from "../stage/bots.js";
import { coverFor } from "../stage/pictures.js";
import { exhibitsOf, isSame, rightGuessers } from "./exhibit.js";

/** @import { Moderator } from "../../../tangram/web/stage/moderation.js" */
/** @import { GameRecord, PictureId } from "../server" */
/** @import { Exhibit } from "../types.js" */

/**
 * @param {Moderator | null} moderator
 * @param {GameRecord} record
 * @param {Exhibit} exhibit
 */
function details(moderator, { seats, language }, exhibit) {
  const { artist, round, artwork, word } = exhibit;
  const mat = createMat();
  mat.exhibit(exhibit, coverFor(exhibit));
  mat.credit(seats, artist);
  const picture = { ...exhibit, title: isolated(word), credit: names(seats, [artist]) };
  /**
   * @param {boolean} hidden
   * @param {() => number[]} [guessers]
   */
  function hideButton(hidden, guessers) {
    const hide = hideButtonFor(moderator, { artist, round, guessers });
    hide.update(seats, hidden);
    return hide.node;
  }
  const guesses = grouped(exhibit.guesses ?? []).map((group) =>
    h(
      "li",
      { class: group.right ? "guess-said right" : "guess-said" },
      h("div", { class: "guess-face" }, guessFace(seats, group)),
      hideButton(group.guesses[0].hidden, () => group.seats),
    ),
  );
  const saidIt = rightGuessers({ spoken: exhibit.spoken });
  if (saidIt.length > 0) {
    const face = guessFace(seats, { text: word, seats: saidIt, right: true, ruling: null });
    const how = h("small", { class: "ruling" }, t("show-and-tile.aloud.right"));
    guesses.push(
      h("li", { class: "guess-said right" }, h("div", { class: "guess-face" }, face, how)),
    );
  }
  return [
    h("div", { class: "dialog-picture" }, mat.node, hideButton(exhibit.hidden)),
    !coverFor(exhibit) && replayWithTools("show-and-tile", mat, picture),
    h("ul", { class: "guesses-said plain-list stack" }, guesses),
    showMeHowButton({ word, language, colours: artwork.colours }),
  ];
}

/**
 * @param {Moderator | null} moderator
 * @param {GameRecord} record
 * @param {PictureId} picture
 */
export function openDetails(moderator, record, picture) {
  const content = h("div", { class: "stack" });
  const dialog = openDialog("", content);
  const draw = renderOnChange(content, (/** @type {Exhibit} */ exhibit) =>
    details(moderator, record, exhibit),
  );

  /** @param {GameRecord} newer */
  function update(newer) {
    record = newer;
    const { seats } = record;
    const exhibit = exhibitsOf(record).find((one) => isSame(one, picture));
    if (!exhibit) return dialog.close();
    const values = { word: isolated(exhibit.word), name: names(seats, [exhibit.artist]) };
    const title = t("show-and-tile.gallery.caption", values);
    set(dialog.node, { "aria-label": title });
    setText(dialog.node.querySelector("h2") ?? content, title);
    draw(exhibit, moderator?.mayHide(), ...seats.map(({ name }) => name));
  }

  update(record);
  return { ...dialog, update };
}
