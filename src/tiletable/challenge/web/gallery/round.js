// One round in the gallery. Each of its exhibits opens with its replay, and can be saved.

import { coverOf, createMat } from "../../../tangram/web/stage/mat.js";
import { createHideButton } from "../../../tangram/web/stage/moderation.js";
import { names, person } from "../../../tangram/web/stage/people.js";
import { replayWithTools } from "../../../tangram/web/stage/picture-tools.js";
import { openDialog } from "../../../web/shell/dialog.js";
import { h, renderList, renderOnChange } from "../../../web/shell/dom.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { isClass, MEDALS } from "../discretion.js";
import { createOutlineMat } from "../task.js";
import { exhibitsOf, keyOf, titleOf } from "./exhibits.js";

/** @import { Moderator } from "../../../tangram/web/stage/moderation.js" */
/** @import { RoundResult, SeatInfo as Seat } from "../server" */
/** @import { Exhibit } from "./exhibits.js" */

/**
 * A solution is coloured by its tiles' shapes, so that two can be compared.
 * @param {Exhibit} exhibit
 * @param {string} [label]
 */
function matOf(exhibit, label) {
  if (!exhibit.outline) {
    const mat = createMat(label);
    mat.exhibit(exhibit);
    return mat;
  }
  const mat = createOutlineMat(exhibit.outline.rings, label);
  mat.node.classList.add("by-shape");
  mat.picture.show(exhibit.artwork);
  mat.cover(coverOf(exhibit));
  return mat;
}

/**
 * @param {Exhibit} exhibit
 * @param {Seat[]} seats
 */
function creditOf({ makers }, seats) {
  const numbers = makers.map(({ seat }) => seat);
  return numbers.length ? names(seats, numbers) : t("challenge.answer");
}

/**
 * @param {Exhibit} exhibit
 * @param {Seat[]} seats
 */
function details(exhibit, seats) {
  const credit = creditOf(exhibit, seats);
  const mat = matOf(exhibit, exhibit.title);
  const makers = exhibit.makers.map(({ seat, feat }) =>
    h("li", { class: "row spread" }, person(seats, seat), h("span", { class: "muted" }, feat)),
  );
  return [
    h("div", { class: "dialog-picture" }, mat.node),
    !coverOf(exhibit) && replayWithTools("challenge", mat, { ...exhibit, credit }),
    makers.length > 0 && h("ul", { class: "plain-list stack" }, makers),
  ];
}

/**
 * @param {Exhibit} exhibit
 * @param {Seat[]} seats
 */
function face(exhibit, seats) {
  const { makers, place } = exhibit;
  const mat = matOf(exhibit);
  const label = t("challenge/gallery.place", { place: place ?? 0 });
  return [
    mat.node,
    place && place <= MEDALS
      ? h("b", { class: "exhibit-place", role: "img", "aria-label": label }, place)
      : null,
    makers.length
      ? person(seats, makers[0].seat)
      : h("span", { class: "exhibit-note" }, creditOf(exhibit, seats)),
    h(
      "span",
      { class: "exhibit-note" },
      makers.length > 1
        ? t("challenge/gallery.more", { count: makers.length - 1 })
        : makers[0]?.feat,
    ),
  ];
}

/**
 * @param {Exhibit} exhibit
 * @param {Moderator | null} moderator
 * @param {(exhibit: Exhibit) => void} onOpen
 */
function createCard(exhibit, moderator, onOpen) {
  const button = h("button", { class: "exhibit", onclick: () => onOpen(exhibit) });
  const draw = renderOnChange(button, face);
  const hide = createHideButton(moderator, () =>
    exhibit.makers.map(({ seat }) => ({ round: exhibit.round, artist: seat })),
  );
  return {
    node: h("li", null, button, moderator && exhibit.makers.length > 0 && hide.node),
    /**
     * @param {Exhibit} newer
     * @param {Seat[]} seats
     */
    update(newer, seats) {
      exhibit = newer;
      draw(exhibit, seats);
      const name = creditOf(exhibit, seats);
      hide.update(exhibit.hidden, t("tangram/stage.hide_picture", { name }));
    },
  };
}

/** @param {RoundResult} result */
function summary({ outline, solved, pictures }) {
  if (outline && solved.length) return t("challenge/gallery.solved", { count: solved.length });
  if (outline) return t("challenge/gallery.unsolved");
  if (!pictures.length) return t("challenge/gallery.no_pictures");
  return t("challenge/gallery.pictures", { count: pictures.length });
}

/**
 * @param {RoundResult} result
 * @param {Moderator | null} moderator
 * @param {AbortSignal} signal
 */
export function createRound(result, moderator, signal) {
  /** @type {Seat[]} */
  let seats = [];
  /** @type {((exhibits: Exhibit[]) => void) | null} */
  let updateDialog = null;

  /** @param {Exhibit} opened */
  function open(opened) {
    const content = h("div", { class: "stack" });
    const dialog = openDialog(opened.title, content);
    const draw = renderOnChange(content, details);
    onAbort(signal, dialog.close);
    draw(opened, seats);
    updateDialog = (exhibits) => {
      const exhibit = exhibits.find((one) => keyOf(one) === keyOf(opened));
      if (exhibit) draw(exhibit, seats);
      else dialog.close();
    };
    dialog.closed.then(() => (updateDialog = null));
  }

  const list = h("ul", { class: "exhibits plain-list" });
  const showCards = renderList(list, keyOf, (exhibit) => createCard(exhibit, moderator, open));
  const kicker = `${t("challenge/gallery.round", { round: result.round })} · ${summary(result)}`;
  const head = [h("h2", null, titleOf(result)), h("p", { class: "muted" }, kicker)];
  return {
    node: h("section", { class: "gallery-round" }, head, list),
    /**
     * @param {RoundResult} newer
     * @param {Seat[]} renamed
     */
    update(newer, renamed) {
      seats = renamed;
      const exhibits = exhibitsOf(newer, !moderator && isClass(seats));
      showCards(exhibits, seats);
      updateDialog?.(exhibits);
    },
  };
}
