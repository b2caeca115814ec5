// Every chain of a game in brief: how it began, its last picture, and how it ended.

import { createMat } from "../../../tangram/web/stage/mat.js";
import { moderatorAt } from "../../../tangram/web/stage/moderation.js";
import { names } from "../../../tangram/web/stage/people.js";
import { openDialog, transient } from "../../../web/shell/dialog.js";
import { h, renderList, set, setText } from "../../../web/shell/dom.js";
import { t } from "../../../web/shell/text.js";
import { isBlank } from "./link.js";
import { createThread } from "./thread.js";

/** @import { Table, View } from "../types.js" */
/** @typedef {{node: Node, update: (view: View) => void}} Part */
/**
 * @typedef {object} Extras
 * @property {(chain: number) => Part} beside each card
 * @property {(chain: number, close: () => void) => Node | null} below the whole chain, once it is opened
 */

const MOST_IN_ONE_ROW = 5;
const MOST_IN_FULL = 12;

/**
 * @param {View} view
 * @param {number} chain
 */
export const chainTitle = ({ seats, state }, chain) =>
  t("telephone.chain_of", { name: names(seats, [state.chains[chain][0].seat]) });

/**
 * @param {Table} table
 * @param {number} chain
 * @param {Extras["below"]} below
 */
function openChain(table, chain, below) {
  const { number } = table.view;
  const thread = createThread("whole", { moderator: moderatorAt(table), chain });
  const { body, close, signal } = transient(openDialog(chainTitle(table.view, chain), thread.node));
  body.append(h("div", { class: "chain-actions row centre hide-empty" }, below(chain, close)));
  const follow = (/** @type {View} */ view) =>
    view.number === number && view.status !== "lobby"
      ? thread.update(view.state.chains[chain], view.seats)
      : close();
  follow(table.view);
  table.on("view", follow, signal);
}

/**
 * @param {Table} table
 * @param {number} chain
 * @param {Extras} extras
 */
function createCard(table, chain, { beside, below }) {
  const mat = createMat();
  const title = h("span", { class: "chain-title name" });
  const first = h("bdi", { class: "began fit" });
  const last = h("bdi", { class: "ended fit hide-empty" });
  const content = [mat.node, h("span", { class: "chain-words" }, title, first, last)];
  const onclick = () => openChain(table, chain, below);
  const summary = table.screen
    ? h("div", { class: "chain-summary" }, ...content)
    : h("button", { class: "chain-summary", "aria-haspopup": "dialog", onclick }, ...content);
  const extra = beside(chain);
  const node = h("li", { "data-chain": chain }, summary, extra.node);
  /**
   * @param {number} _
   * @param {View} view
   */
  function update(_, view) {
    const [opening, ...rest] = view.state.chains[chain];
    const latestFirst = rest.filter((link) => !isBlank(link)).reverse();
    const artwork = latestFirst.find((link) => link.artwork)?.artwork;
    setText(title, chainTitle(view, chain));
    setText(first, opening.text || t("tangram/stage.cover.hidden"));
    setText(last, latestFirst.find((link) => link.text)?.text ?? "");
    mat.node.hidden = !artwork;
    if (artwork) mat.exhibit({ artwork });
    extra.update(view);
  }
  return { node, update };
}

/**
 * @param {Table} table
 * @param {Extras} extras
 */
export function createChainCards(table, extras) {
  const { length } = table.view.state.chains;
  const node = h("ul", { class: "chain-cards plain-list" });
  const columns = length <= MOST_IN_ONE_ROW ? length : Math.ceil(Math.sqrt(length * 0.7));
  const rows = Math.ceil(length / columns) || 1;
  // A crowd of cards leaves a TV room for the first phrases only.
  node.classList.toggle("brief", table.screen && length > MOST_IN_FULL);
  set(node, { "data-rows": rows, style: { "--columns": columns, "--rows": rows } });
  const show = renderList(node, Number, (chain) => createCard(table, chain, extras));
  return {
    node,
    /**
     * @param {View} view
     * @param {number[]} [order] of the chains
     */
    update: (view, order = [...view.state.chains.keys()]) => show(order, view),
  };
}
