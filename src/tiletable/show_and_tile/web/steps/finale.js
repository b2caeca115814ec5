// The end of a game: the podium, the favourites, and every picture once more.

import { celebrate, createGalleryLinks, createPodium } from "../../../tangram/web/stage/finale.js";
import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { names } from "../../../tangram/web/stage/people.js";
import { reactionBar } from "../../../tangram/web/stage/reactions.js";
import { headline } from "../../../tangram/web/stage/scoreboard.js";
import { afterGame } from "../../../web/shell/after-game.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { createExhibit, isSame } from "../gallery/exhibit.js";
import { createExhibition } from "../gallery/exhibition.js";
import { audienceBoard } from "../stage/standings.js";

/** @import { Exhibit, Screen, View } from "../types.js" */

const FAVOURITES_SHOWN = 3;

/** @param {View} view */
function favourites({ seats, state }) {
  const loved = state.favourites.filter(
    (favourite, index) =>
      (index < FAVOURITES_SHOWN && favourite.seats.length > 0) ||
      isSame(favourite, state.audience_favourite),
  );
  const items = loved.flatMap((favourite) => {
    const gallery = /** @type {Exhibit[]} */ (state.gallery);
    const exhibit = gallery.find((picture) => isSame(picture, favourite));
    if (!exhibit || exhibit.hidden) return [];
    const fans = [
      favourite.seats.length > 0 && `♥\u00a0${names(seats, favourite.seats)}`,
      isSame(favourite, state.audience_favourite) && `♥\u00a0${t("show-and-tile.the_audience")}`,
    ];
    const item = createExhibit(exhibit, {});
    item.update(exhibit, seats);
    item.node.append(
      ...fans.flatMap((line) => (line ? h("small", { class: "fans fit" }, line) : [])),
    );
    return [item.node];
  });
  if (!items.length) return [];
  return [
    h("h2", null, t("show-and-tile.favourites")),
    h("ul", { class: "favourites plain-list cluster" }, items),
  ];
}

/** @type {Screen} */
export function finaleScreen(table, frame, signal) {
  const podium = createPodium(table);
  const honours = h("div", { class: "honours stack hide-empty" });
  const galleryLinks = createGalleryLinks(table);
  const drawHonours = renderOnChange(honours, () => {
    const { seats, state, you } = table.view;
    return [favourites(table.view), audienceBoard(seats, state.audience.scores, you)];
  });
  const exhibition = table.screen ? null : createExhibition(moderatorAt(table), signal);

  const finale = h("div", { class: "finale stack" }, podium.nodes, honours);
  const refit = table.screen ? shrinkToFit(frame.body, finale, signal) : null;
  frame.body.append(finale);
  if (exhibition) frame.body.append(reactionBar(table) ?? "", galleryLinks.node, exhibition.node);
  frame.foot.append(afterGame(table, signal));
  celebrate(table, frame, signal);

  let version = -1;
  return (view) => {
    const { seats, state } = view;
    const seatNames = seats.map(({ name }) => name);
    frame.say(headline(seats, state.winners), t(`tangram/stage.over.${state.ending}`));
    podium.update(view, state.standings);
    const hidden = state.gallery.map((picture) => picture.hidden);
    drawHonours(seatNames, state.favourites, state.audience.scores, hidden);
    galleryLinks.update(view);
    refit?.();
    if (!exhibition || view.version === version) return;
    exhibition.rename(seats);
    version = view.version;
    // The host may have hidden something. Should this fail, the next view asks again.
    table.get("record").then(
      (record) => view.version === version && exhibition.show({ ...record, seats }),
      () => (version = -1),
    );
  };
}
