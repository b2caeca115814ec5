// The end of a game: the podium, the other places, and a picture from each round.

import { celebrate, createGalleryLinks, createPodium } from "../../../tangram/web/stage/finale.js";
import { createMat } from "../../../tangram/web/stage/mat.js";
import { reactionBar } from "../../../tangram/web/stage/reactions.js";
import { headline } from "../../../tangram/web/stage/scoreboard.js";
import { afterGame } from "../../../web/shell/after-game.js";
import { h, renderOnChange } from "../../../web/shell/dom.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { visibleStandings } from "../discretion.js";
import { ownStanding } from "./layout.js";

/** @import { Highlight } from "../server" */
/** @import { Screen } from "../types.js" */

const MOST_HIGHLIGHTS = 6;
// With more players the TV needs all of its room for them.
const SMALL_PARTY = 13;

/** @param {Highlight} highlight */
function exhibit({ title, artwork }) {
  const mat = createMat();
  mat.exhibit({ artwork });
  return h("li", null, mat.node, h("bdi", { class: "fit" }, title));
}

/** @type {Screen} */
export function finaleScreen(table, frame, signal) {
  const podium = createPodium(table, 1);
  const links = createGalleryLinks(table);
  const honours = h("ul", { class: "honours highlights plain-list cluster hide-empty" });
  const drawHonours = renderOnChange(honours, (/** @type {Highlight[]} */ all) => all.map(exhibit));
  const finale = h("div", { class: "finale stack" }, podium.nodes, honours);
  const refit = table.screen ? shrinkToFit(frame.body, finale, signal) : null;
  frame.body.append(finale);
  if (!table.screen) frame.body.append(reactionBar(table) ?? "", links.node);
  frame.foot.append(afterGame(table, signal));
  if (table.view.state.winners.length) celebrate(table, frame, signal);

  return (view) => {
    const { winners, ending, standings, highlights } = view.state;
    const own = !table.screen && standings.length > 1 && ownStanding(view);
    const line = own || t(`tangram/stage.over.${ending}`);
    frame.say(headline(view.seats, winners), line);
    const shown = visibleStandings(table, standings);
    podium.update(view, shown);
    const isCrowded = table.screen && shown.length > SMALL_PARTY;
    finale.classList.toggle("whole-class", isCrowded);
    honours.classList.toggle("many", highlights.length > MOST_HIGHLIGHTS / 2);
    drawHonours(isCrowded ? [] : highlights.slice(-MOST_HIGHLIGHTS));
    links.update(view);
    refit?.();
  };
}
