// Everyone names their favourite picture of the game.

import { h, keyed, set } from "../../shell/dom.js";
import { play } from "../../shell/sound.js";
import { t } from "../../shell/text.js";
import { createExhibit, isSame } from "../gallery/exhibit.js";
import { createHideButton } from "../host/hide-button.js";
import { createPaceButtons } from "../host/pace.js";
import { names, waitingFor } from "../stage/people.js";
import { createWall } from "../stage/wall.js";

/** @typedef {import("../types.js").Exhibit} Exhibit */

const ROOMY_UP_TO = 16;

/**
 * @param {import("../types.js").Table} table
 * @param {import("../stage/frame.js").Frame} frame
 * @returns {import("../types.js").Screen}
 */
export function favouriteScreen(table, frame) {
  const { at, state } = table.view;
  const votes = state.part === "builder" || state.part === "audience";
  const wall = createWall({ captionEm: 2.6, mustFit: table.screen });
  const pace = createPaceButtons(table);

  /** @param {Exhibit} exhibit */
  function createItem(exhibit) {
    const { round, artist } = exhibit;
    const onclick = () => {
      play("tap");
      table.act({ type: "favourite", round, artist, at });
    };
    const { seats } = table.view;
    if (votes) return h("li", null, createExhibit(seats, exhibit, onclick));
    const label = t("show-and-tile.hide_picture", { name: names(seats, [artist]) });
    const hide = createHideButton(table, { artist, round }, label);
    hide.show(false);
    return h("li", null, createExhibit(seats, exhibit, null), hide.node);
  }

  frame.body.append(wall.node);
  frame.foot.append(pace.node);
  return {
    update(view) {
      const { gallery, favourite, finished, done } = view.state;
      const task = votes ? t("show-and-tile.favourite.hint") : t("show-and-tile.favourite.watch");
      const waits = votes ? finished : done.length > 0;
      frame.say(t("show-and-tile.favourite.title"), waits ? waitingFor(view) : task);
      keyed(
        wall.list,
        gallery.filter(({ hidden, artist }) => !hidden && artist !== view.you),
        ({ round, artist }) => `${round} ${artist}`,
        createItem,
        (item, exhibit) => {
          const button = item.querySelector("button.exhibit");
          if (button instanceof HTMLElement)
            set(button, { "aria-pressed": isSame(exhibit, favourite) });
        },
      );
      pace.update(view);
      wall.node.classList.toggle("crammed", gallery.length > ROOMY_UP_TO);
      wall.refit();
    },
    destroy: wall.destroy,
  };
}
