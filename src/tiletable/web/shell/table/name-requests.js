// Names that the family filter refused and guests have asked for. Few tables need this file.

import { openDialog } from "../dialog.js";
import { button, h, renderList, setText } from "../dom.js";
import { readStorage, writeStorage } from "../storage.js";
import { loadText, t } from "../text.js";
import { toast } from "../toast.js";

/** @import { NameRequest, Table, View } from "../types.js" */

/**
 * The host's card shows no name until it is tapped, since their screen may be on the projector.
 * @param {HTMLElement} parent
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export async function mountNameRequests(parent, table, signal) {
  await loadText("shell/names");
  if (signal.aborted) return;
  const summary = h("p");
  const show = button(t("shell/names.show"), () => openList(table), "primary");
  const card = h("div", { class: "card row end" }, summary, show);
  parent.append(card);

  function update() {
    const count = table.nameRequests.length;
    card.hidden = count === 0;
    if (count > 0) setText(summary, t("shell/names.waiting", { count }));
    tellGuest(table.view);
  }
  update();
  table.on("view", update, signal);
}

/**
 * The wait is remembered, so that a guest whose page was closed meanwhile still gets the answer.
 * @param {View} view
 */
function tellGuest({ code, you, seats, name_pending }) {
  if (you === null) return;
  const key = `asked.${code}`;
  const { name } = seats[you];
  const asked = readStorage(key, /** @type {{seat: number, name: string} | null} */ (null));
  if (name_pending && asked?.seat !== you) {
    writeStorage(key, { seat: you, name });
    toast(t("shell/names.asked", { name }));
  } else if (!name_pending && asked?.seat === you) {
    writeStorage(key, null);
    toast(t(name === asked.name ? "shell/names.refused" : "shell/names.renamed", { name }));
  }
}

/** @param {Table} table */
function openList(table) {
  const list = h("div", { class: "claims" });
  const showRows = renderList(
    list,
    ({ seat }) => seat,
    (/** @type {NameRequest} */ request) => createRow(table, request),
  );
  const detail = h("p", { class: "muted" }, t("shell/names.detail"));
  const dialog = openDialog(t("shell/names.title"), detail, list);
  // A request that comes later waits for a tap of its own.
  const shown = table.nameRequests.map(({ seat }) => seat);
  const update = () => {
    const open = table.nameRequests.filter(({ seat }) => shown.includes(seat));
    showRows(open);
    if (open.length === 0) dialog.close();
  };
  update();
  table.on("view", update, dialog.signal);
}

/**
 * @param {Table} table
 * @param {NameRequest} request
 */
function createRow(table, { seat, name }) {
  const present = table.view.seats[seat].name;
  const rename = (/** @type {string} */ to) =>
    table.actAsHost({ type: "rename", seat, name: to, allow: true });
  const node = h(
    "div",
    { class: "claim row end" },
    h("p", null, t("shell/names.asks", { name: present })),
    // Not a name tag, which would cut off the end of what is being allowed.
    h("p", { dir: "auto" }, h("b", null, name)),
    button(t("shell/table.deny"), () => rename(present)),
    button(t("shell/table.allow"), () => rename(name)),
  );
  return { node, update() {} };
}
