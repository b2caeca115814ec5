// The end of a game: the favourite chains, and every chain to read again and save.

import { celebrate, createGalleryLinks } from "../../../tangram/web/stage/finale.js";
import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { names } from "../../../tangram/web/stage/people.js";
import { reactionBar } from "../../../tangram/web/stage/reactions.js";
import { afterGame } from "../../../web/shell/after-game.js";
import { figure } from "../../../web/shell/avatar.js";
import { h, setText } from "../../../web/shell/dom.js";
import { shrinkToFit } from "../../../web/shell/page.js";
import { t } from "../../../web/shell/text.js";
import { chainTitle, createChainCards } from "../chain/cards.js";
import { countOf, hearts } from "../chain/hearts.js";
import { createThread } from "../chain/thread.js";
import { saveChainButton } from "../gallery/save.js";

/** @import { ChainVotes } from "../server" */
/** @import { Screen, Table, View } from "../types.js" */

const MOST_HONOURED = 3;

/** @param {View["state"]} state */
const winnersOf = ({ favourites }) =>
  favourites.filter((votes) => countOf(votes) === countOf(favourites[0]));

/** @param {View} view */
function headline({ seats, state }) {
  const starters = winnersOf(state).map(({ chain }) => state.chains[chain][0].seat);
  if (!starters.length) return t("tangram/stage.over.nobody");
  if (starters.length > 1) return t("telephone.over.tie", { count: starters.length });
  return t("telephone.over.winner", { name: names(seats, starters) });
}

/**
 * @param {Table} table
 * @param {number} chain
 */
const saveButton = (table, chain) =>
  saveChainButton(() => ({ links: table.view.state.chains[chain], seats: table.view.seats }));

/**
 * @param {Table} table
 * @param {ChainVotes} votes
 * @param {boolean} hasWon
 */
function createHonour(table, votes, hasWon) {
  const { chain } = votes;
  const title = h("h2", { class: "one-line" });
  const [{ seat }] = table.view.state.chains[chain];
  const starter = h("span", { class: "cast-figure" }, figure(table.view.seats[seat]));
  const thread = createThread("trail", { moderator: moderatorAt(table), chain });
  const node = h(
    "section",
    { class: hasWon ? "honour stack won" : "honour stack" },
    h("div", { class: "row centre" }, starter, title, hearts(votes)),
    thread.node,
    !table.screen && h("div", { class: "row centre" }, saveButton(table, chain)),
  );
  /** @param {View} view */
  function update(view) {
    setText(title, chainTitle(view, chain));
    thread.update(view.state.chains[chain], view.seats);
  }
  return { node, update };
}

/** @type {Screen} */
export function finaleScreen(table, frame, signal) {
  const { state } = table.view;
  const { favourites, chains } = state;
  const winners = winnersOf(state);
  const votesFor = (/** @type {number} */ chain) => favourites.find((v) => v.chain === chain);
  const order = [...chains.keys()].sort((a, b) => countOf(votesFor(b)) - countOf(votesFor(a)));
  // A phone has the runners-up in its list of all chains.
  const honours = (table.screen ? favourites : winners)
    .slice(0, MOST_HONOURED)
    .map((votes) => createHonour(table, votes, winners.includes(votes)));
  const podium = h(
    "div",
    { class: "honour-roll stack hide-empty" },
    honours.map(({ node }) => node),
  );
  const cards = createChainCards(table, {
    beside: (chain) => ({ node: hearts(votesFor(chain)), update() {} }),
    below: (chain) => saveButton(table, chain),
  });
  const links = createGalleryLinks(table);
  const refit = table.screen && honours.length ? shrinkToFit(frame.body, podium, signal) : null;
  const all = h("h2", { hidden: !chains.length }, t("telephone.over.all"));

  if (table.screen) frame.body.append(refit ? podium : cards.node);
  else frame.body.append(podium, reactionBar(table) ?? "", links.node, all, cards.node);
  frame.foot.append(afterGame(table, signal));
  if (honours.length) celebrate(table, frame, signal);

  return (view) => {
    frame.say(headline(view), t(`tangram/stage.over.${view.state.ending}`));
    for (const honour of honours) honour.update(view);
    if (!refit) cards.update(view, order);
    links.update(view);
    refit?.();
  };
}
