// The end of a game: the podium, the favourites, and every picture once more.

import { createCast } from "../../../tangram/web/show/cast.js";
import { throwConfetti } from "../../../tangram/web/show/effects.js";
import { afterGame } from "../../../web/shell/after-game.js";
import { link } from "../../../web/shell/api.js";
import { button, h, renderOnChange } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { onAbort } from "../../../web/shell/lifetime.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { galleryShareButton } from "../../../web/shell/share.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { createExhibit, isSame } from "../gallery/exhibit.js";
import { createExhibition } from "../gallery/exhibition.js";
import { moderatorAt } from "../host/moderation.js";
import { names } from "../stage/people.js";
import { reactionBar } from "../stage/reactions.js";
import { audienceBoard, headline, scoreboard } from "../stage/scoreboard.js";

/** @import { Exhibit, Screen, View } from "../types.js" */

const PLACES = 3;
// The TV's title card has gone and the podium has risen.
const SUSPENSE_MS = 2000;
const FAVOURITES_SHOWN = 3;

/**
 * Everyone in the first three places, however many share them.
 * @param {View} view
 * @returns {import("../../../tangram/web/show/cast.js").Member[]}
 */
const onPodium = ({ state }) =>
  state.standings
    .filter(({ place }) => place <= PLACES)
    .map(({ seat, score, place }) => ({
      seat,
      place,
      caption: t("show-and-tile.points", { count: score }),
      height: (PLACES + 1 - place) / PLACES,
      crowned: place === 1,
      pose: place === 1 ? "glad" : null,
    }));

/** @param {View} view */
function alsoRan({ seats, state, you }) {
  const rows = state.standings.filter(({ place }) => place > PLACES);
  return rows.length > 0 && scoreboard(seats, rows, { you });
}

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
  const podium = createCast(table.screen ? "podium spotlit" : "podium");
  const others = h("div", { class: "also-ran hide-empty" });
  const honours = h("div", { class: "honours stack hide-empty" });
  const galleryLink = h("div", { class: "row centre" });
  const drawOthers = renderOnChange(others, () => alsoRan(table.view));
  const drawHonours = renderOnChange(honours, () => {
    const { seats, state, you } = table.view;
    return [favourites(table.view), audienceBoard(seats, state.audience.scores, you)];
  });
  const drawLink = renderOnChange(galleryLink, (/** @type {string | null} */ key) => {
    if (!key) return null;
    const { number } = table.view;
    // This browser's own address may be localhost, so it is not offered as a link to copy.
    const onclick = () => window.open(link(`g/${key}/${number}`), "_blank", "noopener");
    return [
      galleryShareButton(key, number),
      button([icon("shapes"), t("show-and-tile.gallery.open")], onclick),
    ];
  });
  const exhibition = table.screen ? null : createExhibition(moderatorAt(table), signal);

  const finale = h("div", { class: "finale stack" }, podium.node, others, honours);
  const refit = table.screen ? shrinkToFit(frame.body, finale, signal) : null;
  frame.body.append(finale);
  if (exhibition) frame.body.append(reactionBar(table) ?? "", galleryLink, exhibition.node);
  frame.foot.append(afterGame(table, signal));
  const celebrate = () => {
    play("win");
    throwConfetti(frame.node, 50);
  };
  const suspense = setTimeout(celebrate, table.screen ? SUSPENSE_MS : 0);
  onAbort(signal, () => clearTimeout(suspense));

  let version = -1;
  return (view) => {
    const { seats, state } = view;
    const seatNames = seats.map(({ name }) => name);
    frame.say(headline(seats, state.winners), t(`show-and-tile.over.${state.ending}`));
    podium.update(seats, onPodium(view));
    drawOthers(seatNames, state.standings);
    const hidden = state.gallery.map((picture) => picture.hidden);
    drawHonours(seatNames, state.favourites, state.audience.scores, hidden);
    drawLink(view.gallery);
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
