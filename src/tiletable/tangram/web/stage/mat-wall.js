// The builders' mats side by side, moving as they are built.

import { openDialog } from "../../../web/shell/dialog.js";
import { h, renderList, renderOnChange } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { createMat } from "./mat.js";
import { createHideButton, moderatorAt } from "./moderation.js";
import { names, person, tick } from "./people.js";
import { createWall } from "./wall.js";

/** @import { Table, View } from "./types.js" */

const MAX_WITH_FIGURES = 12;

/**
 * How one builder's mat is shown.
 * @typedef {object} Look
 * @property {import("./types.js").Artwork} artwork
 * @property {import("./mat.js").Cover} [cover]
 * @property {boolean} [finished] seen from close by
 * @property {boolean} [ticked]
 * @property {boolean} [away]
 * @property {object} [hide] what the action `hide` calls this picture, if the host may hide it
 * @property {boolean} [hidden]
 */

/**
 * @param {Table} table
 * @param {number} artist
 * @param {() => Look} look
 */
function createItem(table, artist, look) {
  const mat = createMat();
  const target = look().hide;
  const hide = target && createHideButton(moderatorAt(table), target);
  const caption = h("span", { class: "wall-caption" });
  const drawCaption = renderOnChange(caption, (/** @type {boolean} */ done) => [
    person(table.view.seats, artist),
    done && tick(),
  ]);
  const offline = h("b", { class: "offline-mark" }, t("shell/table.away"));
  const node = h("li", { "data-artist": artist }, mat.node, offline, hide?.node, caption);

  function update() {
    const { seats } = table.view;
    const { artwork, cover, finished, ticked = false, away, hidden = false } = look();
    if (finished) {
      mat.exhibit({ artwork, hidden }, cover);
    } else {
      mat.picture.show(artwork);
      mat.cover(cover ?? null);
    }
    mat.credit(seats, artist);
    hide?.update(hidden, t("tangram/stage.hide_picture", { name: names(seats, [artist]) }));
    node.classList.toggle("ready", ticked);
    offline.hidden = ticked || !away;
    drawCaption(ticked, seats[artist].name);
  }
  return { node, update, drag: mat.picture.drag };
}

/**
 * @template {View} V
 * @param {Table<V>} table
 * @param {AbortSignal} signal
 * @param {(view: V, seat: number) => Look} lookOf
 */
export function createMatWall(table, signal, lookOf) {
  const wall = createWall({ captionEm: 2.1, mustFit: table.screen, signal });
  /** @type {Map<number, ReturnType<typeof createItem>>} */
  const items = new Map();
  /** @param {import("../../../web/shell/server").Signalled} message */
  function showDrag({ seat, content }) {
    if (content.type === "drag" && table.view.state.step === "build")
      items.get(seat)?.drag(/** @type {import("../tiles.js").Placement} */ (content));
  }
  table.on("signal", showDrag, signal);
  const showMats = renderList(wall.list, Number, (/** @type {number} */ artist) => {
    const item = createItem(table, artist, () => lookOf(table.view, artist));
    items.set(artist, item);
    return item;
  });
  return {
    node: wall.node,
    /** @param {View} view */
    update({ state: { builders } }) {
      showMats(builders);
      wall.node.classList.toggle("names-only", builders.length > MAX_WITH_FIGURES);
      wall.refit();
    },
  };
}

/**
 * The menu's entry that opens the mats in a dialog, for the host to hide one.
 * @template {View} V
 * @param {Table<V>} table
 * @param {(table: Table<V>, signal: AbortSignal) => ReturnType<typeof createMatWall>} createMats
 * @param {(view: V) => boolean} lasts whether a view still has these mats
 * @returns {import("../../../web/shell/types.js").MenuEntry}
 */
export function hidingEntry(table, createMats, lasts) {
  const label = t("tangram/stage.hide_a_picture");
  function run() {
    const { body, close, signal } = openDialog(label);
    const wall = createMats(table, signal);
    body.append(h("div", { class: "dialog-wall" }, wall.node));
    const follow = () => (lasts(table.view) ? wall.update(table.view) : close());
    table.on("view", follow, signal);
    follow();
  }
  return { label, run };
}
