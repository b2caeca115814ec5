// Everyone names their favourite picture of the game.

import { submit } from "../../../tangram/web/stage/late.js";
import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { createWall } from "../../../tangram/web/stage/wall.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { isSame, listExhibits } from "../gallery/exhibit.js";
import { waitingForTurn } from "../stage/waiting.js";

const MAX_AT_FULL_SIZE = 16;

/** @type {import("../types.js").Screen} */
export function favouriteScreen(table, frame, signal) {
  const { at, state } = table.view;
  const votes = state.part === "builder" || state.part === "audience";
  const onlooker = table.screen ? "watch" : "others";
  const task = t(`show-and-tile.favourite.${votes ? "hint" : onlooker}`);
  const wall = createWall({ captionEm: 2.6, mustFit: table.screen, signal });

  /** @param {import("../server").PictureId} picture */
  function vote(picture) {
    play("tap");
    submit(table, { type: "favourite", ...picture, at });
  }
  const showExhibits = listExhibits(
    wall.list,
    votes ? { onPick: vote } : { moderator: moderatorAt(table) },
  );

  frame.body.append(wall.node);
  frame.foot.append(frame.pace);
  return (view) => {
    const { gallery, favourite, finished, done } = view.state;
    const waits = votes ? finished : done.length > 0;
    frame.say(t("show-and-tile.favourite.title"), waits ? waitingForTurn(view) : task);
    const offered = gallery.filter(({ hidden, artist }) => !hidden && artist !== view.you);
    showExhibits(/** @type {import("../types.js").Exhibit[]} */ (offered), view.seats);
    wall.list.querySelectorAll("button.exhibit").forEach((button, index) => {
      button.setAttribute("aria-pressed", String(isSame(offered[index], favourite)));
    });
    wall.node.classList.toggle("crammed", gallery.length > MAX_AT_FULL_SIZE);
    wall.refit();
  };
}
