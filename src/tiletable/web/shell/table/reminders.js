// What brings a player back to a table: the tab shows their turn, and a slow table offers the seat
// link and notifications.

import { loadStyle } from "../assets.js";
import { markTab, notificationState, notifyOnce, setNotifications } from "../attention.js";
import { openDialog } from "../dialog.js";
import { button, fill, h, setText } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { listen, onAbort } from "../lifetime.js";
import { updateVisit, visitAt } from "../seats.js";
import { situationOf } from "../situation.js";
import { listed, loadText, t } from "../text.js";
import { toast } from "../toast.js";
import { seatLinkEntry } from "./invite.js";

/** @import { Table } from "../types.js" */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export async function mountReminders(root, table, signal) {
  await Promise.all([loadText("shell/turn"), loadStyle("web/shell/table/reminders.css")]);
  if (signal.aborted) return;
  const { code, seats } = table.view;
  const kept = visitAt(code)?.tickets ?? [];
  const onlyInTab = table.localSeats.filter((own) => !kept.some(({ seat }) => seat === own));
  const names = listed(onlyInTab.map((seat) => seats[seat].name));
  if (onlyInTab.length > 0) toast(t("shell/turn.in_this_tab", { names }));
  const offer = createOffer(table, onlyInTab.length === 0);
  root.before(offer.node);
  function update() {
    const situation = situationOf(table.view, table.localSeats);
    markTab(situation.call && situation.label);
    notifyOnce(table.view, situation);
    offer.update();
  }
  table.on("view", update, signal);
  listen(document, "visibilitychange", update, signal);
  onAbort(signal, () => {
    markTab("");
    offer.node.remove();
  });
  update();
}

/**
 * It comes back at each visit, until it is closed or the link has been asked for.
 * @param {Table} table
 * @param {boolean} isBrowsers whether the seat is the browser's own, to which `offered` belongs
 */
function createOffer(table, isBrowsers) {
  const { code } = table.view;
  let closed = isBrowsers && Boolean(visitAt(code)?.offered);
  const remember = () => isBrowsers && updateVisit(code, { offered: true });
  /** @type {boolean | undefined} */
  let slow;
  const close = iconButton("close", t("shell/turn.offer_close"), () => {
    closed = true;
    remember();
    update();
  });
  const label = h("span");
  const seatLink = button([icon("lock"), label], () => {
    remember();
    return seatLinkEntry(table).run();
  });
  const notify = button(t("shell/turn.notify"), async () => {
    await setNotifications(true);
    toast(t(`shell/turn.notifications.${notificationState()}`));
    update();
  });
  const node = h(
    "aside",
    { class: "slow-offer row spread", "aria-label": t("shell/turn.offer_title") },
    h("div", { class: "row" }, h("p", null, t("shell/turn.offer")), seatLink, notify),
    close,
  );
  function update() {
    const { view } = table;
    if (view.slow !== slow) updateVisit(code, { slow: view.slow });
    slow = view.slow;
    node.hidden = closed || !slow || view.status === "over";
    if (node.hidden) return;
    setText(label, seatLinkEntry(table).label);
    notify.hidden = notificationState() !== "off";
  }
  return { node, update };
}

export async function openNotifications() {
  await loadText("shell/turn");
  const status = h("p", { class: "notice", role: "status" });
  const toggle = button("", async () => {
    await setNotifications(notificationState() === "off");
    update();
  });
  function update() {
    const state = notificationState();
    setText(status, t(`shell/turn.notifications.${state}`));
    fill(toggle, state === "on" ? t("shell/turn.notify_off") : t("shell/turn.notify"));
    toggle.hidden = state !== "on" && state !== "off";
    toggle.classList.toggle("primary", state === "off");
  }
  update();
  const detail = h("p", null, t("shell/turn.notifications_detail"));
  openDialog(t("shell/table.notifications"), detail, status, toggle);
}
