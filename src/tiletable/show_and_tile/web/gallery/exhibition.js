// All pictures of a finished game. Each opens with its replay and guesses, and can be saved.

import { savePng, saveSvg } from "../../../tangram/web/export.js";
import { toolButton } from "../../../tangram/web/stage/tool-button.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { t } from "../../../web/shell/text.js";
import { openDetails } from "./details.js";
import { exhibitsOf, listExhibits } from "./exhibit.js";

/** @import { Moderator } from "../../../tangram/web/stage/moderation.js" */
/** @import { GameRecord } from "../server" */

/**
 * @param {Moderator | null} moderator
 * @param {AbortSignal} signal
 */
export function createExhibition(moderator, signal) {
  const node = h("div", { class: "exhibition stack" });
  const list = h("ul", { class: "exhibits plain-list" });
  /** @type {GameRecord | null} */
  let record = null;
  /** @type {ReturnType<typeof openDetails> | null} */
  let opened = null;
  onAbort(signal, () => opened?.close());

  const showExhibits = listExhibits(list, {
    moderator,
    onPick(picture) {
      if (!record) return;
      opened = openDetails(moderator, record, picture);
      opened.closed.then(() => (opened = null));
    },
  });

  /**
   * @param {string} format
   * @param {typeof savePng | typeof saveSvg} save
   */
  const posterButton = (format, save) =>
    toolButton("download", t("show-and-tile.gallery.poster", { format }), async () => {
      const { posterSvg } = await import("./poster.js");
      return record && save(posterSvg(record), "show-and-tile");
    });

  const posters = [posterButton("PNG", savePng), posterButton("SVG", saveSvg)];
  const draw = renderOnChange(node, (/** @type {boolean} */ empty) =>
    empty
      ? h("p", { class: "muted" }, t("show-and-tile.gallery.empty"))
      : [
          h("h2", null, t("show-and-tile.gallery.pictures")),
          h("p", { class: "muted" }, t("show-and-tile.gallery.hint")),
          list,
          h("div", { class: "row centre" }, posters),
        ],
  );

  /** @param {GameRecord} newer */
  function show(newer) {
    record = newer;
    const exhibits = exhibitsOf(record);
    draw(exhibits.length === 0);
    showExhibits(exhibits, record.seats);
    opened?.update(record);
  }

  return {
    node,
    show,
    /** @param {GameRecord["seats"]} seats newer than the record */
    rename: (seats) => record && show({ ...record, seats }),
  };
}
