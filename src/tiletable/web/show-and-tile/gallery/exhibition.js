// All pictures of a finished game. Each opens with its replay and guesses, and can be saved.

import { openDialog } from "../../shell/dialog.js";
import { h, redrawn } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t } from "../../shell/text.js";
import { toastError } from "../../shell/toast.js";
import { createHideButton } from "../host/hide-button.js";
import { savePng, saveSvg } from "../picture/export.js";
import { pictureSvg } from "../picture/picture.js";
import { replay } from "../picture/replay.js";
import { grouped } from "../reveal/groups.js";
import { guessFace } from "../reveal/guess-cards.js";
import { showMeHowButton } from "../stage/bots.js";
import { coverOf, createMat } from "../stage/mat.js";
import { isolated, names } from "../stage/people.js";
import { createExhibit, exhibitsOf, isSame } from "./exhibit.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").Exhibit} Exhibit */
/** @typedef {import("../types.js").GameRecord} GameRecord */

const REPLAY_SECONDS = 4;

/**
 * @param {import("../../shell/icons.js").IconName} symbol
 * @param {string} label
 * @param {() => unknown} run
 */
function button(symbol, label, run) {
  const onclick = () => Promise.resolve().then(run).catch(toastError);
  return h("button", { class: "button", onclick }, icon(symbol), label);
}

/**
 * @param {Table | null} table
 * @param {Parameters<typeof createHideButton>[1]} target
 * @param {string} label
 * @param {boolean} hidden
 */
function hideButton(table, target, label, hidden) {
  if (!table) return null;
  const hide = createHideButton(table, target, label);
  hide.show(hidden);
  return hide.node;
}

/**
 * @param {Table | null} table
 * @param {GameRecord} record
 * @param {Exhibit} exhibit
 */
function details(table, { seats, language }, exhibit) {
  const { artist, round, artwork, word } = exhibit;
  const name = names(seats, [artist]);
  const mat = createMat(t("show-and-tile.picture_by", { name }));
  mat.exhibit(exhibit);
  const again = () => replay(mat.picture, artwork, exhibit.history, REPLAY_SECONDS);
  let playing = again();
  const tools = [
    button("play", t("show-and-tile.gallery.replay"), () => {
      playing.stop();
      playing = again();
    }),
    button("download", "PNG", () => savePng(pictureSvg(artwork), word)),
    button("download", "SVG", () => saveSvg(pictureSvg(artwork), word)),
  ];
  const guesses = grouped(exhibit.guesses ?? []).map((group) => {
    const label = t("show-and-tile.hide_guess", { name: names(seats, group.seats) });
    const target = { artist, round, guessers: () => group.seats };
    return h(
      "li",
      { class: group.right ? "guess-said right" : "guess-said" },
      h("div", { class: "guess-face" }, guessFace(seats, group)),
      hideButton(table, target, label, group.guesses[0].hidden),
    );
  });
  const label = t("show-and-tile.hide_picture", { name });
  const hide = hideButton(table, { artist, round }, label, exhibit.hidden);
  return [
    h("div", { class: "dialog-picture" }, mat.node, hide),
    !coverOf(exhibit) && h("div", { class: "row centre picture-tools" }, tools),
    h("ul", { class: "guesses-said plain-list" }, guesses),
    showMeHowButton({ word, language, colours: artwork.colours }),
  ];
}

/** @param {Table | null} table at a table, its host can still hide things */
export function createExhibition(table) {
  const node = h("div", { class: "exhibition stack" });
  /** @type {{refresh: (record: GameRecord) => void, close: () => void} | null} */
  let opened = null;

  /**
   * @param {GameRecord} record
   * @param {Exhibit} exhibit
   */
  function open(record, exhibit) {
    const content = h("div", { class: "stack" });
    const draw = redrawn(content, (/** @type {Exhibit} */ now) => details(table, record, now));
    const values = { word: isolated(exhibit.word), name: names(record.seats, [exhibit.artist]) };
    const dialog = openDialog(t("show-and-tile.gallery.caption", values), content);
    draw(exhibit);
    opened = {
      refresh: (newer) => draw(exhibitsOf(newer).find((one) => isSame(one, exhibit)) ?? exhibit),
      close: dialog.close,
    };
    dialog.closed.then(() => (opened = null));
  }

  /** @param {GameRecord} record */
  function drawAll(record) {
    const exhibits = exhibitsOf(record);
    if (!exhibits.length) return h("p", { class: "muted" }, t("show-and-tile.gallery.empty"));
    /** @param {typeof savePng | typeof saveSvg} save */
    const poster = async (save) =>
      save((await import("./poster.js")).posterSvg(record), "show-and-tile");
    const item = (/** @type {Exhibit} */ exhibit) =>
      h(
        "li",
        null,
        createExhibit(record.seats, exhibit, () => open(record, exhibit)),
      );
    return [
      h("h2", null, t("show-and-tile.gallery.pictures")),
      h("p", { class: "muted" }, t("show-and-tile.gallery.hint")),
      h("ul", { class: "exhibits plain-list" }, exhibits.map(item)),
      h(
        "div",
        { class: "row centre" },
        button("download", t("show-and-tile.gallery.poster", { format: "PNG" }), () =>
          poster(savePng),
        ),
        button("download", t("show-and-tile.gallery.poster", { format: "SVG" }), () =>
          poster(saveSvg),
        ),
      ),
    ];
  }

  const draw = redrawn(node, drawAll);
  return {
    node,
    /** @param {GameRecord} record */
    show(record) {
      draw(record);
      opened?.refresh(record);
    },
    destroy: () => opened?.close(),
  };
}
