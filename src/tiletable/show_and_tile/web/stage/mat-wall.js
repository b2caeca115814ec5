// This round's mats side by side, moving as they are built.

import { h, renderList, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { createHideButton, mayReview, moderatorAt } from "../host/moderation.js";
import { createMat, pictureOf } from "./mat.js";
import { isOffline, person, tick } from "./people.js";
import { createWall } from "./wall.js";

/** @import { Table, View } from "../types.js" */

/**
 * @param {Table} table
 * @param {number} artist
 */
function createItem(table, artist) {
  const mat = createMat();
  const hide = createHideButton(moderatorAt(table), { artist, round: table.view.state.round });
  const caption = h("span", { class: "wall-caption" });
  const drawCaption = renderOnChange(caption, (/** @type {boolean} */ done) => [
    person(table.view.seats, artist),
    done && tick(),
  ]);
  const offline = h("b", { class: "offline-mark" }, t("shell/table.away"));
  const node = h("li", { "data-artist": artist }, mat.node, offline, hide.node, caption);

  function update() {
    const { state, seats, you } = table.view;
    const picture = pictureOf(state, artist);
    const { artwork, hidden, cardboard } = picture;
    // Turns on a shared device go back to choosing.
    const building = state.step === "build" || state.step === "choose";
    const unseen = building
      ? !state.live && artist !== you
      : state.review?.of === "pictures" && !mayReview(table);
    if (building || (unseen && !hidden)) {
      mat.picture.show(artwork);
      if (hidden || cardboard) mat.cover(hidden ? "hidden" : "cardboard");
      else mat.cover(unseen && !artwork.tiles.length ? "secret" : null);
    } else {
      mat.exhibit(picture);
    }
    mat.credit(seats, artist);
    hide.update(seats, hidden);
    const done = state.step !== "review" && state.done.includes(artist);
    node.classList.toggle("ready", done);
    offline.hidden = done || !isOffline(table.view, artist);
    drawCaption(done, seats[artist].name);
  }
  return { node, update, drag: mat.picture.drag };
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function createMatWall(table, signal) {
  const wall = createWall({ captionEm: 2.1, mustFit: table.screen, signal });
  /** @type {Map<number, ReturnType<typeof createItem>>} */
  const items = new Map();
  /** @param {import("../../../web/shell/server").Signalled} message */
  function showDrag({ seat, content }) {
    if (content.type === "drag" && table.view.state.step === "build")
      items.get(seat)?.drag(/** @type {import("../server").Placement} */ (content));
  }
  table.on("signal", showDrag, signal);
  const showMats = renderList(wall.list, Number, (/** @type {number} */ artist) => {
    const item = createItem(table, artist);
    items.set(artist, item);
    return item;
  });
  return {
    node: wall.node,
    /** @param {View} view */
    update(view) {
      showMats(view.state.builders);
      wall.refit();
    },
  };
}
