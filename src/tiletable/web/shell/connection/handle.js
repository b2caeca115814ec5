// The table as the games see it. Every seat that is played on this device has its own channel, so
// none of them counts as absent; the view is that of the seat in use.

import { call, Refusal } from "../api.js";
import { listen } from "../lifetime.js";
import { isStale, reloadOnce, sleep } from "../recovery.js";
import { takeSeat } from "../seat-requests.js";
import { avatarOf, dropTicket } from "../seats.js";
import { toastError } from "../toast.js";
import { Channel } from "./channel.js";
import { fetchView } from "./fetch-view.js";

/** @import { Ticket } from "../seats.js" */
/** @import { Table, View } from "../types.js" */

/**
 * @param {{ticket: Ticket | null, view: View}[]} ownSeats at least one; no ticket is a spectator's
 * @param {boolean} screen
 * @returns {Table & {close: () => void}}
 */
export function openTable(ownSeats, screen) {
  const { code } = ownSeats[0].view;
  /** @type {Map<Channel, Ticket | null>} */
  const channels = new Map();
  const events = new EventTarget();
  let stale = false;
  let [active] = ownSeats.map(({ ticket, view }) => addChannel(ticket, view));

  const tickets = () => [...channels.values()].flatMap((ticket) => ticket ?? []);
  const channelOf = (/** @type {number | null | undefined} */ seat) =>
    [...channels].find(([, ticket]) => ticket && ticket.seat === seat)?.[0];
  // Only the host's own view says what the host can do, whichever seat is in use.
  const hostView = () => (screen ? undefined : channelOf(table.view.host)?.replica.view);
  let hostAbilities = "";
  const waiting = () => [...channels.keys()].flatMap(({ outbox }) => outbox.actions());
  const emit = (/** @type {string} */ event, /** @type {unknown} */ detail) =>
    events.dispatchEvent(new CustomEvent(event, { detail }));

  /**
   * @param {Ticket | null} ticket
   * @param {View} view
   */
  function addChannel(ticket, view) {
    const caller = { code, token: ticket?.token ?? null, screen };
    /** @type {Channel} */
    const channel = new Channel(caller, view, (event, detail) => relay(channel, event, detail));
    channels.set(channel, ticket);
    return channel;
  }

  /**
   * @param {Channel} channel
   * @param {string} event
   * @param {any} detail
   */
  function relay(channel, event, detail) {
    if (event === "build" && detail) stale = isStale(detail);
    if (stale && waiting().length === 0) reloadOnce();
    // Other delays pass by themselves, and the bar shows them. This one needs a person.
    if (event === "delayed" && detail.code === "disk_full") toastError(detail);
    if (event === "closed") dropChannel(channel, detail);
    else if (event === "pending") emit(event, table.pending);
    else if (event === "view") emitView(channel);
    else if (channel !== active) return;
    else if (event === "status") emit(event, table.status);
    else if (event === "signal") emit(event, detail);
  }

  /** @param {Channel} channel whose view has changed */
  function emitView(channel) {
    const before = hostAbilities;
    hostAbilities = JSON.stringify([hostView()?.host_actions, table.claims, table.nameRequests]);
    if (channel === active || hostAbilities !== before) emit("view", table.view);
  }

  /**
   * @param {Channel} channel
   * @param {Refusal} refusal
   */
  function dropChannel(channel, refusal) {
    const { token } = channel.caller;
    if (token && refusal.status === 401) dropTicket(code, token);
    channel.outbox.abandon(refusal);
    if (channels.size === 1 || refusal.status !== 401) {
      table.close();
      emit("closed", refusal);
      return;
    }
    channels.delete(channel);
    if (channel === active) [active] = channels.keys();
    emit("view", table.view);
  }

  function wake() {
    if (!document.hidden) for (const channel of channels.keys()) channel.connect();
  }
  const awake = new AbortController();
  for (const event of ["online", "offline", "visibilitychange"]) {
    listen(window, event, wake, awake.signal);
  }

  /** @type {Table & {close: () => void}} */
  const table = {
    screen,
    get view() {
      return active.replica.view;
    },
    get status() {
      return active.status;
    },
    get pending() {
      return waiting();
    },
    get isHost() {
      return !screen && channelOf(table.view.host) !== undefined;
    },
    get isOwner() {
      return !screen && channelOf(table.view.owner) !== undefined;
    },
    may: (type) => !screen && (hostView() ?? table.view).host_actions.includes(type),
    get claims() {
      return table.may("approve_claim") ? (hostView()?.claims ?? []) : [];
    },
    get nameRequests() {
      return hostView()?.name_requests ?? [];
    },
    get localSeats() {
      return screen ? [] : tickets().map(({ seat }) => seat);
    },
    secondsLeft: (key) => active.replica.secondsLeft(key),
    signal: (signal) => active.signal(signal),
    get: (path) => call("GET", `api/tables/${code}/${path}`, undefined, active.caller),

    act(action, { quiet = false, seat } = {}) {
      const answered = (channelOf(seat) ?? active).outbox.add(action);
      answered.catch((refusal) => quiet || refusal.status === 401 || toastError(refusal));
      return answered;
    },
    actAsHost: (action) => table.act(action, { seat: table.view.host ?? undefined }),
    remove: () =>
      call("DELETE", `api/tables/${code}`, undefined, channelOf(table.view.owner)?.caller),

    on(event, listener, signal) {
      const handler = (/** @type {any} */ { detail }) => listener(detail);
      listen(events, event, handler, signal);
    },

    async addLocalPlayer(name) {
      const { seat, token } = await takeSeat(code, { name, avatar: avatarOf(name) });
      addChannel({ seat, token }, await fetchView({ code, token, screen }));
      emit("view", table.view);
    },

    dropSeat: (seat) =>
      channelOf(seat)?.close(new Refusal({ code: "moved", message: "", status: 401 })),

    async useSeat(seat) {
      const next = channelOf(seat);
      if (!next || next === active) return;
      // Its channel may be a moment behind, and the table must not seem to go back in time.
      if (next.replica.view.version < table.view.version) await caughtUp(next, table.view.version);
      if (!channels.has(next)) return;
      active = next;
      emit("view", table.view);
    },

    close() {
      awake.abort();
      for (const channel of channels.keys()) channel.close();
    },
  };
  return table;
}

/**
 * @param {Channel} channel
 * @param {number} version
 */
async function caughtUp(channel, version) {
  while (channel.replica.view.version < version && channel.status !== "closed") await sleep(15);
}
