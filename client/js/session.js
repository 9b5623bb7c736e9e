// One seat at one table: the latest view, and the ask that is on its way.

import { errorText, t } from "./i18n.js";
import { Link } from "./link.js";
import { toast } from "./ui/notify.js";

/** @import { Ask, Hint, State, Ticket, View } from "./types.js" */

const FINAL_ERRORS = [
  "bad_token",
  "no_such_table",
  "removed",
  "locked",
  "table_full",
  "unreadable_table",
];

/**
 * @typedef {object} Events
 * @property {State} state
 * @property {undefined} change The connection, or the ask under way, has changed.
 * @property {undefined} connect
 * @property {Hint} hint
 * @property {string} end The table is lost for good; this is the error code.
 */

export class Session {
  /** @type {View | undefined} */
  view;
  online = false;
  /** @type {(Ask & {move: number}) | undefined} */
  pending;
  #link;
  #events = new EventTarget();
  #closing = new AbortController();
  /** Aborts when the session closes, to take its listeners with it. */
  signal = this.#closing.signal;

  /** @param {Ticket} ticket */
  constructor(ticket) {
    this.ticket = ticket;
    addEventListener("restart", () => this.close(), { signal: this.signal });
    this.#link = new Link(
      ticket,
      (message) => this.#receive(message),
      () => {
        this.online = false;
        this.#emit("change");
      },
    );
  }

  /**
   * @template {keyof Events} K
   * @param {K} name
   * @param {(detail: Events[K]) => void} listener
   */
  on(name, listener) {
    const { signal } = this;
    this.#events.addEventListener(name, (e) => listener(/** @type {CustomEvent} */ (e).detail), {
      signal,
    });
  }

  /** @param {{type: string} & Record<string, unknown>} message */
  send(message) {
    const sent = this.online && this.#link.send(message);
    if (!sent) toast(errorText("offline"));
    return sent;
  }

  /** @param {Ask} ask */
  ask(ask) {
    if (this.pending || !this.view) return;
    const pending = { ...ask, move: this.view.move };
    if (!this.send({ type: "ask", ...pending })) return;
    this.pending = pending;
    this.#link.expectReply();
    this.#emit("change");
  }

  /** @param {boolean} held */
  hold(held) {
    this.#link.hold(held);
  }

  close() {
    this.#link.close();
    this.#closing.abort();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "state") this.#update(message);
    else if (message.type === "hint") this.#emit("hint", message);
    else if (message.type === "error") this.#refused(message.code);
  }

  /** @param {State} state */
  #update(state) {
    const wasOffline = !this.online;
    this.view = state.view;
    this.online = true;
    this.#settlePending(state);
    this.#emit("state", state);
    if (wasOffline) this.#emit("connect");
  }

  /** @param {State} state */
  #settlePending({ view, events, snapshot }) {
    const { pending } = this;
    if (!pending) return;
    if (view.move === pending.move) {
      // Safe to repeat: the server plays a move number only once.
      if (snapshot) this.#link.send({ type: "ask", ...pending });
      return;
    }
    this.pending = undefined;
    const played = events.filter((event) => event.type === "ask").at(pending.move - view.move);
    if (played?.rank !== pending.rank || played.target !== pending.target) toast(t("ask.lost"));
  }

  /** @param {string} code */
  #refused(code) {
    if (FINAL_ERRORS.includes(code)) {
      this.#emit("end", code);
      this.close();
      return;
    }
    this.pending = undefined;
    // The table has moved on and already shows how, as after a double tap.
    if (code !== "stale_move") toast(errorText(code));
    this.#emit("change");
  }

  /** @param {keyof Events} name @param {unknown} [detail] */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
