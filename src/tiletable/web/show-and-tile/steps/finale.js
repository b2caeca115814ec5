// The end of a game: the podium, the favourites, and every picture once more.

import { afterGame } from "../../shell/after-game.js";
import { link } from "../../shell/api.js";
import { avatar, nameTag } from "../../shell/avatar.js";
import { h, redrawn } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { play } from "../../shell/sound.js";
import { t } from "../../shell/text.js";
import { createExhibit, isSame } from "../gallery/exhibit.js";
import { createExhibition } from "../gallery/exhibition.js";
import { throwConfetti } from "../stage/confetti.js";
import { shrinkToFit } from "../../shell/fit.js";
import { names } from "../stage/people.js";
import { reactionBar } from "../stage/reactions.js";
import { audienceBoard, scoreboard, standings } from "../stage/scoreboard.js";

/** @typedef {import("../types.js").View} View */

const ON_PODIUM = 3;
const FAVOURITES_SHOWN = 3;

/** @param {View} view */
function results({ seats, state, you }) {
  const rows = standings(state);
  const step = (/** @type {(typeof rows)[number]} */ { seat, score, place }) =>
    h(
      "li",
      { "data-place": Math.min(place, ON_PODIUM), "data-seat": seat },
      state.winners.includes(seat) && icon("crown"),
      avatar(seats[seat], seat),
      nameTag(seats[seat].name),
      h(
        "span",
        { class: "plinth" },
        h("b", null, place),
        t("show-and-tile.points", { count: score }),
      ),
    );
  return [
    h("ol", { class: "podium plain-list" }, rows.slice(0, ON_PODIUM).map(step)),
    rows.length > ON_PODIUM && scoreboard(seats, rows.slice(ON_PODIUM), { you }),
  ];
}

/** @param {View} view */
function favourites({ seats, state }) {
  const loved = state.favourites.filter(
    (favourite, index) =>
      (index < FAVOURITES_SHOWN && favourite.seats.length > 0) ||
      isSame(favourite, state.audience_favourite),
  );
  const items = loved.flatMap((favourite) => {
    const exhibit = state.gallery.find((picture) => isSame(picture, favourite));
    if (!exhibit || exhibit.hidden) return [];
    const fans = [
      favourite.seats.length > 0 && `♥ ${names(seats, favourite.seats)}`,
      isSame(favourite, state.audience_favourite) && `♥ ${t("show-and-tile.the_audience")}`,
    ];
    const lines = fans.map((line) => line && h("small", { class: "fans" }, line));
    return [h("li", null, createExhibit(seats, exhibit, null), lines)];
  });
  if (!items.length) return [];
  return [
    h("h2", null, t("show-and-tile.favourites")),
    h("ul", { class: "favourites plain-list" }, items),
  ];
}

/** @param {View} view */
function headline({ seats, state: { winners } }) {
  if (!winners.length) return t("show-and-tile.over.nobody");
  return t("show-and-tile.over.wins", { names: names(seats, winners), count: winners.length });
}

/**
 * @param {import("../types.js").Table} table
 * @param {import("../stage/frame.js").Frame} frame
 * @returns {import("../types.js").Screen}
 */
export function finaleScreen(table, frame) {
  const left = h("div", { class: "stack" });
  const right = h("div", { class: "stack" });
  const galleryLink = h("div", { class: "row centre" });
  const drawResults = redrawn(left, (/** @type {unknown} */ _) => results(table.view));
  const drawHonours = redrawn(right, (/** @type {unknown} */ _) => {
    const { seats, state, you } = table.view;
    return [favourites(table.view), audienceBoard(seats, state.audience.scores, you)];
  });
  const drawLink = redrawn(galleryLink, (/** @type {string | null} */ key) => {
    const props = {
      class: "button",
      href: link(`g/${key}/${table.view.number}`),
      target: "_blank",
    };
    return key && h("a", props, icon("shapes"), t("show-and-tile.gallery.open"));
  });
  const exhibition = table.screen ? null : createExhibition(table);

  const finale = h("div", { class: "finale" }, left, right);
  const fit = table.screen ? shrinkToFit(frame.body, finale) : null;
  frame.body.append(finale);
  if (exhibition) frame.body.append(reactionBar(table) ?? "", galleryLink, exhibition.node);
  frame.foot.append(afterGame(table));
  play("win");
  throwConfetti(frame.node, 70);

  let version = -1;
  return {
    update(view) {
      const { seats, state } = view;
      const seatNames = seats.map(({ name }) => name);
      frame.say(headline(view), t(`show-and-tile.over.${state.ending}`));
      drawResults([seatNames, state.scores]);
      drawHonours([seatNames, state.favourites, state.gallery.map(({ hidden }) => hidden)]);
      drawLink(view.gallery);
      fit?.refit();
      if (!exhibition || view.version === version) return;
      version = view.version;
      // The host may have hidden something. Should this fail, the next view asks again.
      table.get("record").then(
        (record) => view.version === version && exhibition.show(record),
        () => (version = -1),
      );
    },
    destroy() {
      exhibition?.destroy();
      fit?.destroy();
    },
  };
}
