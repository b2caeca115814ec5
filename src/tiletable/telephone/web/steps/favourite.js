// Everyone names their favourite chain.

import { submit } from "../../../tangram/web/stage/late.js";
import { waitingFor } from "../../../tangram/web/stage/people.js";
import { button, h, set } from "../../../web/shell/dom.js";
import { play } from "../../../web/shell/sound.js";
import { t } from "../../../web/shell/text.js";
import { chainTitle, createChainCards } from "../chain/cards.js";
import { heart } from "../chain/hearts.js";

/** @import { Screen, View } from "../types.js" */

/** @type {Screen} */
export function favouriteScreen(table, frame) {
  const { at, state } = table.view;
  const votes = state.part !== "watcher";

  /** @param {number} chain */
  function vote(chain) {
    play("tap");
    submit(table, { type: "favourite", chain, at });
  }

  /** @param {number} chain */
  function beside(chain) {
    const props = { class: "icon-button vote", hidden: !votes, onclick: () => vote(chain) };
    const node = h("button", props, heart());
    const update = (/** @type {View} */ view) =>
      set(node, {
        "aria-pressed": view.state.favourite === chain,
        "aria-label": t("telephone.favourite.vote_for", { chain: chainTitle(view, chain) }),
      });
    return { node, update };
  }

  /** @type {import("../chain/cards.js").Extras["below"]} */
  function below(chain, close) {
    const pick = () => {
      close();
      vote(chain);
    };
    return votes ? button([heart(), t("telephone.favourite.this_one")], pick, "primary big") : null;
  }

  const cards = createChainCards(table, { beside, below });
  if (!table.screen) frame.hint.classList.add("fit", "above-cards");
  frame.body.append(cards.node);
  frame.foot.append(frame.pace);
  return (view) => {
    const { favourite, done } = view.state;
    const waits = votes ? favourite !== null : done.length > 0;
    const task = t(votes ? "telephone.favourite.hint" : "telephone.favourite.watch_hint");
    frame.say(t("telephone.favourite.title"), (waits && waitingFor(view)) || task);
    cards.update(view);
  };
}
