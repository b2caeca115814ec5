// Requests for seats, as the host sees them. However many there are, they take up one card.

import { confirmed, openDialog } from "../dialog.js";
import { button, h, renderList, setText } from "../dom.js";
import { t } from "../text.js";

/** @import { Claim, Table } from "../types.js" */

/**
 * @param {Table} table
 * @returns {{node: HTMLElement, update: () => void}}
 */
export function createClaims(table) {
  const single = h("div");
  const count = h("p");
  const more = button(t("shell/table.claims_show"), () => openList(table), "primary");
  const many = h("div", { class: "claims-many row spread" }, count, more);
  const node = h("div", { class: "card" }, single, many);
  const showClaims = listClaims(single, table);
  function update() {
    const { claims } = table;
    node.hidden = claims.length === 0;
    many.hidden = claims.length < 2;
    if (!many.hidden) setText(count, t("shell/table.claims", { count: claims.length }));
    showClaims(many.hidden ? claims : []);
  }
  return { node, update };
}

/** @param {Table} table */
function openList(table) {
  const list = h("div", { class: "claims" });
  const showClaims = listClaims(list, table);
  const denyAll = () => {
    for (const { claim } of table.claims) {
      table.act({ type: "deny_claim", claim }, { quiet: true, seat: Number(table.view.host) });
    }
    dialog.close();
  };
  const dialog = openDialog(
    t("shell/table.claims_title"),
    h("p", { class: "muted" }, t("shell/table.claims_detail")),
    list,
    button(t("shell/table.deny_all"), denyAll, "danger"),
  );
  // Whoever has lost a device asks for a seat that is not in use, so those come first.
  const inUse = (/** @type {Claim} */ { seat }) => Number(table.view.seats[seat].connected);
  const update = () => {
    const sorted = [...table.claims].sort((a, b) => inUse(a) - inUse(b) || a.seat - b.seat);
    showClaims(sorted);
    if (sorted.length === 0) dialog.close();
  };
  update();
  table.on("view", update, dialog.signal);
}

/**
 * @param {HTMLElement} parent
 * @param {Table} table
 */
function listClaims(parent, table) {
  /** @param {Claim} request */
  function createRow({ claim, seat }) {
    const deny = () => table.actAsHost({ type: "deny_claim", claim });
    const approve = async () => {
      const question = t("shell/table.claim_own_question");
      const sure =
        seat !== table.view.host ||
        (await confirmed(question, t("shell/table.allow"), t("shell/table.claim_own")));
      if (sure) table.actAsHost({ type: "approve_claim", claim });
    };
    const number = h("p", null, h("b", null, t("shell/table.claim_number", { number: claim })));
    const who = h("p");
    const warning = h("p", { class: "error hide-empty" });
    const allow = button(t("shell/table.allow"), approve);
    const answers = [button(t("shell/table.deny"), deny), allow];

    function update() {
      const { name, connected } = table.view.seats[seat];
      const own = seat === table.view.host;
      const needsOwner = connected && !own && !table.isOwner;
      const inUse = needsOwner
        ? t("shell/refusals.seat_in_use")
        : t("shell/table.claim_in_use", { name });
      const effect = own ? t("shell/table.claim_own") : inUse;
      setText(who, t("shell/table.claim", { name }));
      setText(warning, connected ? effect : "");
      allow.hidden = needsOwner;
      allow.classList.toggle("primary", !connected);
    }
    return { node: h("div", { class: "claim row end" }, number, who, warning, answers), update };
  }
  return renderList(parent, ({ claim }) => claim, createRow);
}
