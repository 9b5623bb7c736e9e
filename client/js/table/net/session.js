// One seat at one table, or one place in a class. It reports what the server has confirmed, and draws nothing.

import { errorText, t } from "../../shell/lib/i18n.js";
import { sleep } from "../../shell/lib/time.js";
import { health } from "../../shell/net/http.js";
import { toast } from "../../shell/ui/messages.js";
import {
  askOutcome,
  isRepeat,
  isWorthTelling,
  UNCONNECTED,
  withPack,
} from "../model/connection.js";
import { ReconnectingSocket } from "./socket.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Advice, ClassState, ClientMessage, Rank, RevokeReason, ServerMessage, State } from "../../shell/lib/protocol.js" */
/** @import { Connection } from "../model/connection.js" */

const FINAL_ERRORS = [
  "bad_token",
  "no_such_table",
  "removed",
  "locked",
  "table_full",
  "unreadable_table",
];
/** How long a session is offline before it looks for the cause. */
const PATIENCE_MS = 3500;
const LAST_CHANCE_MS = 2000;

/**
 * @typedef {object} Listener
 * @property {(connection: Connection) => void} onChange
 * @property {(state: State) => void} onState
 * @property {(hint: Advice) => void} onHint
 * @property {(code: string, reason?: RevokeReason) => void} onEnd
 *
 * @typedef {Pick<Listener, "onChange" | "onEnd"> & Partial<Listener>
 *   & {onClass?: (view: ClassState["view"]) => void}} AnyListener A class sends no states or hints.
 *
 * @typedef {Pick<SeatSession, "ticket" | "send" | "ask" | "hold" | "hurry">} Session What a screen acts
 *   through: one seat's session, or something that stands for several.
 */

export class SeatSession {
  #connection = UNCONNECTED;
  #socket;
  #listener;
  /** Why the server last turned this session's socket away, if it did. */
  #turnedAway = "";
  #outage = new AbortController();
  /** @type {Connection["view"]} */
  #hurried;

  /** @param {Ticket} ticket @param {AbortSignal} signal @param {AnyListener} listener */
  constructor(ticket, signal, listener) {
    this.ticket = ticket;
    this.#listener = listener;
    this.#socket = new ReconnectingSocket(
      ticket,
      (message) => this.#receive(message),
      () => this.#dropped(),
    );
    signal.addEventListener("abort", () => this.#close());
    this.#diagnose();
  }

  /** @param {ClientMessage} command @returns {boolean} Whether it is on its way. */
  send(command) {
    if (isRepeat(this.#connection, command)) return true;
    if (!this.#transmit(command)) return false;
    this.#change({ unanswered: [...this.#connection.unanswered, command] });
    // The server deals with a socket's messages in order, so its pong answers the command too.
    this.#socket.ping(() => {
      this.#change({ unanswered: this.#connection.unanswered.filter((one) => one !== command) });
    });
    return true;
  }

  /** @param {{rank: Rank, target: number}} choice */
  ask(choice) {
    const { asking, view } = this.#connection;
    if (asking || !view) return;
    const ask = { type: /** @type {const} */ ("ask"), move: view.move, ...choice };
    if (!this.#transmit(ask)) return;
    this.#change({ asking: ask });
    this.#socket.expectReply();
  }

  /** It may get no answer, so none is waited for. Once for each ask is enough. */
  hurry() {
    const { view } = this.#connection;
    if (view !== this.#hurried) this.#socket.send({ type: "hurry" });
    this.#hurried = view;
  }

  /** @param {boolean} held */
  hold(held) {
    this.#socket.hold(held);
  }

  /** @param {ClientMessage} message */
  #transmit(message) {
    const isSent = this.#connection.isOnline && this.#socket.send(message);
    if (!isSent) toast(errorText("offline"));
    return isSent;
  }

  /** @param {ServerMessage | ClassState} message */
  #receive(message) {
    if (message.type === "state") this.#update(withPack(message, this.#connection.view));
    else if (message.type === "hint") this.#listener.onHint?.(message);
    else if (message.type === "error") this.#refused(message.code, message.reason);
    else if (message.type === "class") {
      this.#heard({});
      this.#listener.onClass?.(message.view);
    }
  }

  /** @param {State} state */
  #update(state) {
    const { asking } = this.#connection;
    const fate = asking && askOutcome(asking, state);
    if (asking && fate === "resend") this.#socket.send(asking);
    if (fate === "lost") toast(t("ask.lost"));
    this.#heard({
      view: state.view,
      asking: fate === "played" || fate === "lost" ? undefined : asking,
    });
    this.#listener.onState?.(state);
  }

  /** @param {Partial<Connection>} changes */
  #heard(changes) {
    this.#outage.abort();
    this.#turnedAway = "";
    this.#change({ isOnline: true, obstacle: "", ...changes });
  }

  /** @param {string} code @param {RevokeReason} [reason] */
  #refused(code, reason) {
    if (FINAL_ERRORS.includes(code)) {
      this.#close();
      this.#listener.onEnd(code, reason);
    } else if (this.#connection.isOnline) {
      if (isWorthTelling(this.#connection, code)) toast(errorText(code));
      this.#change({ asking: undefined, unanswered: [] });
    } else {
      this.#turnedAway = code;
    }
  }

  #dropped() {
    if (!this.#connection.isOnline) return;
    this.#change({ isOnline: false, unanswered: [] });
    this.#diagnose();
  }

  /** Until the session is online: tell a server that is down from a network that is slow or blocks sockets. */
  async #diagnose() {
    this.#outage = new AbortController();
    const { signal } = this.#outage;
    for (await sleep(PATIENCE_MS); !signal.aborted; await sleep(PATIENCE_MS)) {
      const isUp = await health();
      if (isUp && !signal.aborted) {
        this.#socket.wake();
        await sleep(LAST_CHANCE_MS);
      }
      const cause = this.#turnedAway || (this.#socket.gotThrough ? "slow" : "blocked");
      if (!signal.aborted) this.#change({ obstacle: isUp ? cause : "offline" });
    }
  }

  #close() {
    this.#socket.close();
    this.#outage.abort();
  }

  /** @param {Partial<Connection>} changes */
  #change(changes) {
    this.#connection = { ...this.#connection, ...changes };
    this.#listener.onChange(this.#connection);
  }
}
