// The link to the latest game's pictures once the table has moved on. They open in a tab of
// their own, so this one stays at the table.

import { call, link } from "../api.js";
import { h, set } from "../dom.js";
import { GAMES } from "../games.js";
import { icon } from "../icons.js";
import { t } from "../text.js";
import { toast } from "../toast.js";

/** @import { FinishedGame, Table, View } from "../types.js" */

const hasPictures = (/** @type {FinishedGame} */ { game }) =>
  Boolean(GAMES[game]?.gallery && !GAMES[game].review);

/**
 * @param {View} view
 * @returns {Promise<FinishedGame | undefined>}
 */
async function latestWithPictures({ gallery, last_game }) {
  if (!gallery || !last_game) return;
  if (hasPictures(last_game)) return last_game;
  if (last_game.number === 1) return;
  return (await call("GET", `api/galleries/${gallery}`)).games.filter(hasPictures).pop();
}

/**
 * @param {Table} table
 * @returns {{node: HTMLAnchorElement, update: (view: View) => void}} hidden without pictures
 */
export function createPicturesLink(table) {
  const props = { class: "button", target: "_blank", hidden: true };
  const node = h("a", props, icon("shapes"), t("shell/table.pictures"));
  let shown = "";
  let { status } = table.view;
  return {
    node,
    update(view) {
      const rematch = status === "over" && view.status === "playing";
      if (rematch && !node.hidden && hasPictures(view)) {
        toast(t("shell/table.pictures_in_menu"), { atMenu: true });
      }
      status = view.status;
      const wanted = `${view.gallery} ${view.last_game?.number}`;
      if (table.screen || wanted === shown) return;
      shown = wanted;
      latestWithPictures(view).then(
        (found) => {
          if (wanted !== shown) return;
          set(node, { hidden: !found, href: found && link(`g/${view.gallery}/${found.number}`) });
        },
        () => (shown = ""),
      );
    },
  };
}
