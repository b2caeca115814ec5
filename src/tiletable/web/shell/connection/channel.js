// One seat's connection to a table: a WebSocket that is reopened for as long as it takes, and
// polling while HTTP gets through but WebSockets do not.

import { call, Refusal } from "../api.js";
import { fetchView, REQUEST_TIMEOUT_MS } from "./fetch-view.js";
import { createOutbox } from "./outbox.js";
import { Replica } from "./replica.js";
import { saveActions } from "./saved-actions.js";
import { openSocket } from "./socket.js";

/** @import { Action, Status, View } from "../types.js" */
/** @typedef {{code: string, token: string | null, screen: boolean}} Caller */

const POLL_MS = 1000;
const LONG_ACTION = 10_000;
const MAX_BACKOFF_MS = 30_000;
const FATAL_STATUSES = [401, 403, 404];
// One failed socket beside a working request may only be a server that has just come up.
const FAILURES_BEFORE_POLLING = 2;

export class Channel {
  /** @type {Status} */
  status = "connecting";
  /** @type {ReturnType<typeof openSocket> | null} */
  #socket = null;
  #failures = 0;
  #attempt = 0;
  #nextAttempt = 0;
  #nextPoll = 0;
  #emit;

  /**
   * @param {Caller} caller
   * @param {View} view
   * @param {(event: string, detail?: any) => void} emit
   */
  constructor(caller, view, emit) {
    this.caller = caller;
    this.replica = new Replica(view);
    this.outbox = createOutbox(
      (action) => this.#transmit(action),
      () => {
        saveActions(caller, this.replica.view.game, this.outbox.actions());
        emit("pending");
      },
      (refusal) => emit("delayed", refusal),
    );
    this.#emit = emit;
    this.connect();
  }

  /** Opens a new socket: after a phone has slept, the old one may look open and be dead. */
  connect() {
    if (this.status === "closed") return;
    this.#hangUp();
    if (this.status === "online") this.#become("connecting");
    const { code, token, screen } = this.caller;
    this.#socket = openSocket(
      `api/tables/${code}/ws`,
      { token, screen, lines: true },
      (message) => this.#receive(message),
      () => this.#socketEnded(),
    );
  }

  /** @param {Refusal} [refusal] why the server has rejected this caller */
  close(refusal) {
    if (this.status === "closed") return;
    this.#hangUp();
    this.status = "closed";
    if (refusal) this.#emit("closed", refusal);
  }

  /** @param {Action} signal sent without an id, so that it gets no answer */
  signal(signal) {
    if (this.status === "online") this.#socket?.notify(signal);
  }

  #hangUp() {
    this.#attempt += 1;
    clearTimeout(this.#nextAttempt);
    this.#socket?.close();
    this.#socket = null;
  }

  /** @param {Status} status */
  #become(status) {
    if (this.status === status || this.status === "closed") return;
    this.status = status;
    this.outbox.resend();
    this.#emit("status");
  }

  /** @param {import("../server").Message} message */
  #receive(message) {
    const { type } = message;
    const changed = this.replica.take(message);
    if (type === "view") {
      this.#failures = 0;
      this.#become("online");
      this.#emit("build", message.build);
    }
    if (changed) this.#emit("view");
    if (type === "signal") this.#emit("signal", message);
    if (type === "ack") this.outbox.answer(message.id);
    if (type === "error") {
      const refusal = new Refusal(message.error);
      // The server does not read the id of a message that is too large.
      const about = refusal.status === 413 ? this.outbox.actions()[0]?.id : null;
      const id = message.id ?? about;
      if (id) this.outbox.answer(id, refusal);
      else if (FATAL_STATUSES.includes(refusal.status)) this.close(refusal);
    }
  }

  async #socketEnded() {
    const attempt = this.#attempt;
    if (this.status === "online") {
      this.#become("reconnecting");
    } else {
      const reachable = await this.#refresh();
      if (attempt !== this.#attempt) return;
      this.#failures = reachable ? this.#failures + 1 : 0;
      if (!reachable) this.#become("reconnecting");
    }
    if (this.#failures >= FAILURES_BEFORE_POLLING && this.status !== "polling") {
      this.#become("polling");
      this.#poll();
      call("GET", "api/server").then(
        ({ build }) => this.#emit("build", build),
        () => {},
      );
    }
    // Jitter keeps a room full of phones from all reconnecting in the same instant.
    const backOff = Math.min(MAX_BACKOFF_MS, 250 * (3 ** this.#failures - 3));
    const wait = this.#failures > 0 ? backOff : 200 + Math.random() * 700;
    this.#nextAttempt = setTimeout(() => this.connect(), wait);
  }

  async #poll() {
    const reachable = await this.#refresh();
    if (this.status !== "polling") return;
    clearTimeout(this.#nextPoll);
    if (reachable) {
      this.#nextPoll = setTimeout(() => this.#poll(), POLL_MS);
    } else {
      this.#become("reconnecting");
      this.connect();
    }
  }

  /** Whether the server answered with a view. */
  async #refresh() {
    try {
      this.#takePolled(await fetchView(this.caller));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (FATAL_STATUSES.includes(error.status)) this.close(error);
      return false;
    }
  }

  /** @param {View} view */
  #takePolled(view) {
    // A socket's patches apply only to its own views, and responses can arrive out of order.
    if (this.status === "online" || view.version < this.replica.view.version) return;
    if (this.replica.take({ type: "view", view })) this.#emit("view");
  }

  /** @param {Action} action */
  #transmit(action) {
    if (this.status !== "online" && this.status !== "polling") return false;
    // A long word list fits no socket message, and takes longer than a socket may be silent.
    if (JSON.stringify(action).length > LONG_ACTION) this.#post(action);
    else if (this.status === "online") this.#socket?.send(action);
    else this.#post(action, REQUEST_TIMEOUT_MS);
    return true;
  }

  /** @param {Action} action @param {number} [timeoutMs] */
  #post(action, timeoutMs) {
    const { code, token, screen } = this.caller;
    const options = { token, timeoutMs };
    call("POST", `api/tables/${code}/actions`, action, options).then(
      (view) => {
        if (!screen) this.#takePolled(view);
        this.outbox.answer(action.id);
      },
      (refusal) => this.outbox.answer(action.id, refusal),
    );
  }
}
