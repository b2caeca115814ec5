// The end of a game: the podium, confetti, and the way to the gallery.

import { link } from "../../../web/shell/api.js";
import { button, h, renderOnChange } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { galleryShareButton } from "../../../web/shell/share.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { createCast } from "../show/cast.js";
import { throwConfetti } from "../show/effects.js";
import { scoreboard } from "./scoreboard.js";

/** @import { Frame, Standing, Table, View } from "./types.js" */

const PLACES = 3;
// The TV's title card has gone and the podium has risen.
const SUSPENSE_MS = 2000;

/**
 * @param {Standing} standing
 * @returns {import("../show/cast.js").Member}
 */
const onPodium = ({ seat, score, place }) => ({
  seat,
  place,
  caption: t("tangram/stage.points", { count: score }),
  height: (PLACES + 1 - place) / PLACES,
  crowned: place === 1,
  pose: place === 1 ? "glad" : null,
});

/**
 * Everyone in the first three places, however many share them, and a list of the rest.
 * @param {Table} table
 * @param {number} [leastScore] for the podium, lest a whole class share a place with no points
 */
export function createPodium(table, leastScore = 0) {
  const isHonoured = (/** @type {Standing} */ { place, score }) =>
    place <= PLACES && score >= leastScore;
  const podium = createCast(table.screen ? "podium spotlit" : "podium");
  const others = h("div", { class: "also-ran hide-empty" });
  const drawOthers = renderOnChange(others, (/** @type {Standing[]} */ rows) => {
    const { seats, you } = table.view;
    return rows.length > 0 && scoreboard(seats, rows, { you });
  });
  return {
    nodes: [podium.node, others],
    /**
     * @param {View} view
     * @param {Standing[]} standings
     */
    update({ seats }, standings) {
      podium.update(seats, standings.filter(isHonoured).map(onPodium));
      const rest = standings.filter((row) => !isHonoured(row));
      drawOthers(
        rest,
        seats.map(({ name }) => name),
      );
    },
  };
}

/**
 * @param {Table} table
 * @param {Frame} frame
 * @param {AbortSignal} signal
 */
export function celebrate(table, frame, signal) {
  const cheer = () => {
    play("win");
    throwConfetti(frame.node, 50);
  };
  const suspense = setTimeout(cheer, table.screen ? SUSPENSE_MS : 0);
  onAbort(signal, () => clearTimeout(suspense));
}

/** @param {Table} table */
export function createGalleryLinks(table) {
  const node = h("div", { class: "row centre" });
  const draw = renderOnChange(node, (/** @type {string | null} */ key) => {
    if (!key) return null;
    const { number } = table.view;
    // This browser's own address may be localhost, so it is not offered as a link to copy.
    const onclick = () => window.open(link(`g/${key}/${number}`), "_blank", "noopener");
    return [
      galleryShareButton(key, number),
      button([icon("shapes"), t("tangram/stage.gallery.open")], onclick),
    ];
  });
  return { node, update: (/** @type {View} */ view) => draw(view.gallery) };
}
