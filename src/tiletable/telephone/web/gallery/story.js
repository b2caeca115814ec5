// One chain of a finished game, with its votes, its replays, and a button that saves it.

import { createPerson, names } from "../../../tangram/web/stage/people.js";
import { h, renderList, renderOnChange, set, setText } from "../../../web/shell/dom.js";
import { icon } from "../../../web/shell/icons.js";
import { t } from "../../../web/shell/text.js";
import { hearts } from "../chain/hearts.js";
import { createContent, kindOf } from "../chain/link.js";
import { saveChainButton } from "./save.js";

/** @import { Moderator } from "../../../tangram/web/stage/moderation.js" */
/** @import { ChainLink, GameRecord } from "../server" */

const REPLAY_SECONDS = 4;

/**
 * @param {ChainLink} first as the record first had it
 * @param {number} chain
 * @param {Moderator | null} moderator
 */
function createPanel(first, chain, moderator) {
  const maker = createPerson(first.seat);
  const content = createContent(kindOf(first), first.seat, { moderator, chain });
  let replay = () => {};
  const button = h("button", { class: "replay", onclick: () => replay() }, icon("play"));
  if (first.artwork) content.node.append(button);
  /**
   * @param {ChainLink} link
   * @param {GameRecord} record
   */
  function update(link, { seats, chains, histories }) {
    maker.update(seats);
    content.show(link, seats);
    const history = histories[chain][chains[chain].indexOf(link)];
    replay = () => content.show(link, seats, { history, seconds: REPLAY_SECONDS });
    const label = t("telephone/gallery.replay", { name: names(seats, [link.seat]) });
    set(button, { hidden: link.hidden, "aria-label": label });
  }
  return { node: h("li", { class: kindOf(first) }, content.node, maker.node), update };
}

/**
 * @param {number} chain
 * @param {Moderator | null} moderator
 */
export function createStory(chain, moderator) {
  /** @type {GameRecord} */
  let record;
  const title = h("h2", { class: "fit" });
  const votes = h("span", { class: "hide-empty" });
  const drawVotes = renderOnChange(votes, hearts);
  const list = h("ol", { class: "thread panels plain-list" });
  const show = renderList(
    list,
    (/** @type {ChainLink} */ { seat }) => seat,
    (link) => createPanel(link, chain, moderator),
  );
  const save = saveChainButton(() => ({ links: record.chains[chain], seats: record.seats }));
  const parts = [h("div", { class: "row spread" }, title, votes), list];
  return {
    node: h(
      "section",
      { class: "story card felt stack" },
      parts,
      h("div", { class: "row end" }, save),
    ),
    /**
     * @param {number} _
     * @param {GameRecord} newer
     */
    update(_, newer) {
      record = newer;
      const links = record.chains[chain];
      setText(title, t("telephone.chain_of", { name: names(record.seats, [links[0].seat]) }));
      drawVotes(record.favourites.find((favourite) => favourite.chain === chain));
      show(links, record);
    },
  };
}
