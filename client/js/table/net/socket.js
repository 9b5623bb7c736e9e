// A WebSocket that comes back by itself, and notices when it has died without a word.

import { deviceSecret } from "../../shell/device/tickets.js";
import { siteUrl } from "../../shell/lib/site.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { ClientMessage, ServerMessage } from "../../shell/lib/protocol.js" */

const QUIET_MS = 8000;
const REPLY_MS = 5000;
const CONNECT_MS = 10_000;
/** A snapshot can be a megabyte, and a page sees nothing of a message until it has all come. */
const FIRST_SNAPSHOT_MS = 10_000;
const LONGEST_SNAPSHOT_MS = 160_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 6000;

export class ReconnectingSocket {
  /** A socket has opened since the last snapshot, so the network lets them through. */
  gotThrough = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #snapshotMs = FIRST_SNAPSHOT_MS;
  #awaitingReply = false;
  #held = false;
  /** What each unanswered ping is waiting to do. @type {((() => void) | undefined)[]} */
  #pings = [];
  #listening = new AbortController();

  /**
   * @param {Ticket} ticket
   * @param {(message: ServerMessage) => void} onMessage
   * @param {() => void} onDrop
   */
  constructor(ticket, onMessage, onDrop) {
    this.ticket = ticket;
    this.onMessage = onMessage;
    this.onDrop = onDrop;
    const { signal } = this.#listening;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("pageshow", () => this.wake(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    // A page that is frozen, or kept for the Back button, would hold its seat as if present:
    // the browser goes on answering the server's pings for it.
    addEventListener("pagehide", () => this.#sleep(), { signal });
    document.addEventListener("freeze", () => this.#sleep(), { signal });
    document.addEventListener("resume", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => this.#visibilityChanged(), { signal });
    this.#connect();
  }

  /** @param {ClientMessage} message @returns {boolean} Whether it was handed to the network. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {() => void} [onPong] */
  ping(onPong) {
    if (!this.send({ type: "ping" })) return;
    this.#pings.push(onPong);
    this.expectReply();
  }

  /** The network or the page is back: reconnect now, or check that the socket still lives. */
  wake() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.ping();
    else if (!this.#socket || this.#failures) this.#connect();
  }

  /** Drop the connection unless something arrives soon. */
  expectReply() {
    if (this.#awaitingReply) return;
    this.#awaitingReply = true;
    this.#after(REPLY_MS, () => this.#drop());
  }

  /** Have a solo table's computers wait, as they do for a hidden page. @param {boolean} held */
  hold(held) {
    if (held === this.#held) return;
    this.#held = held;
    this.#sendVisibility();
  }

  close() {
    this.#listening.abort();
    this.#discardSocket();
  }

  #connect() {
    this.#discardSocket();
    const url = siteUrl(`ws/${encodeURIComponent(this.ticket.code)}`).replace(/^http/, "ws");
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.onopen = () => {
      this.gotThrough = true;
      const { token, name } = this.ticket;
      this.send({ type: "hello", device: deviceSecret(), ...(token ? { token } : { name }) });
      if (document.hidden || this.#held) this.#sendVisibility();
      // No reply can overtake the snapshot, so no ping may set a shorter deadline.
      this.#awaitingReply = true;
      this.#awaitSnapshot(this.#snapshotMs);
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.snapshot || message.type === "class")
        [this.#failures, this.#snapshotMs, this.gotThrough] = [0, FIRST_SNAPSHOT_MS, false];
      this.#awaitingReply = false;
      this.#after(QUIET_MS, () => this.ping());
      if (message.type === "pong") this.#pings.shift()?.();
      // The refused message may have been a ping.
      if (message.type === "error") this.#pings = [];
      this.onMessage(message);
    };
    socket.onclose = () => this.#drop();
    this.#after(CONNECT_MS, () => this.#drop());
  }

  /** Pings meanwhile tell the server that we are here, since its own are stuck behind the snapshot. @param {number} ms */
  #awaitSnapshot(ms) {
    this.#after(Math.min(ms, QUIET_MS), () => {
      if (ms > QUIET_MS) {
        this.ping();
        this.#awaitSnapshot(ms - QUIET_MS);
      } else {
        this.#snapshotMs = Math.min(2 * this.#snapshotMs, LONGEST_SNAPSHOT_MS);
        this.#drop();
      }
    });
  }

  #drop() {
    this.#discardSocket();
    // Jitter keeps a whole classroom from returning in the same instant.
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#after(longest * (0.5 + Math.random() / 2), () => this.#connect());
    this.onDrop();
  }

  /** Stay off the table until the page runs again. */
  #sleep() {
    this.#discardSocket();
    this.onDrop();
  }

  #visibilityChanged() {
    this.#sendVisibility();
    if (!document.hidden) this.wake();
  }

  #sendVisibility() {
    this.send({ type: "visible", value: !document.hidden && !this.#held });
  }

  #discardSocket() {
    clearTimeout(this.#timer);
    this.#awaitingReply = false;
    this.#pings = [];
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
