// The people on this device, each with a socket, as one session. If they are several, the table
// is told no secret until the player whose turn it is lifts the cover.

import { THINKING_SECONDS } from "../../shell/lib/protocol.js";
import { until } from "../../shell/lib/state.js";
import { UNCONNECTED } from "../../table/model/connection.js";
import { myStep } from "../../table/model/table.js";
import { SeatSession } from "../../table/net/session.js";
import { roleOf } from "../people/roles.js";
import { facingNext, gameSoFar, sendersOf, withoutSecrets, withPowersOf } from "./rules.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { ClientMessage, RevokeReason, State, View } from "../../shell/lib/protocol.js" */
/** @import { Connection } from "../../table/model/connection.js" */
/** @import { Listener } from "../../table/net/session.js" */

/**
 * @typedef {object} Member
 * @property {SeatSession} session
 * @property {Connection} connection
 * @property {State} [game] All that this person has been told of it.
 * @property {"asked" | "withdrawn"} [leaving] The server answers `leave` as it tells of a removal.
 *
 * @typedef {object} DeviceListener
 * @property {(view: View) => void} onConnected Everyone is, for the first time or again.
 * @property {(ticket: Ticket, why: string) => void} onLoss `why` is "asked", "withdrawn", a reason or a code.
 *   The last person's is also given to `onEnd`.
 * @property {() => void} onCover Whatever was said to the last player must go.
 * @property {() => void} onKnock Someone is asking the host to unlock the table.
 */

/** After its ask has played out, a hand stays this long, for the drawn card to be seen. */
const LAST_LOOK_MS = 800;

export class DeviceSession {
  /** @type {Member[]} */
  #members = [];
  /** Whose messages the table is given. @type {Member} */
  #source;
  /** What it has been given, before any secret was taken out. @type {State | undefined} */
  #given;
  /** @type {View | undefined} */
  #shown;
  /** During a last look, the messages that will follow it. @type {State[] | undefined} */
  #later;
  #timer = 0;
  #signal;
  #listener;
  isCovered = false;

  /** @param {Ticket[]} tickets @param {AbortSignal} signal @param {Listener & DeviceListener} listener */
  constructor(tickets, signal, listener) {
    this.#signal = signal;
    this.#listener = listener;
    [this.#source] = tickets.map((ticket) => this.#connect(ticket));
    this.isCovered = this.isShared || Boolean(tickets[0].token && tickets[0].shared);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    // Someone else may be the one to wake the device.
    document.addEventListener("visibilitychange", () => this.conceal(), { signal });
  }

  get ticket() {
    return this.#source.session.ticket;
  }

  get tickets() {
    return this.#members.map(({ session }) => session.ticket);
  }

  get ids() {
    return this.#members.flatMap(({ game }) => game?.view.me ?? []);
  }

  get isShared() {
    return this.#members.length > 1;
  }

  /** @param {string} id */
  ticketOf(id) {
    return this.#member(id)?.session.ticket;
  }

  /** @param {ClientMessage} command */
  send(command) {
    const view = this.#source.game?.view;
    const senders = view ? sendersOf(command, view, this.ids) : [];
    return senders.every((id) => this.#member(id)?.session.send(command));
  }

  /** @param {Parameters<SeatSession["ask"]>[0]} choice */
  ask(choice) {
    this.#source.session.ask(choice);
  }

  /** Resolves once no command is waiting for the server, or there is no table left to wait for. */
  answered() {
    const isDone = () =>
      this.#signal.aborted || this.#members.every((one) => !one.connection.unanswered.length);
    return until(isDone);
  }

  /** A friends table waits for no reader, and is hurried by none. */
  hold() {}
  hurry() {}

  /** @param {Ticket} ticket */
  add(ticket) {
    if (this.tickets.some(({ token }) => token === ticket.token)) return;
    this.#connect(ticket);
    this.#cover();
  }

  /** @param {string} id */
  leave(id) {
    const member = this.#member(id);
    if (!member?.game || !member.session.send({ type: "leave" })) return;
    member.leaving = roleOf(member.game.view) === "claimant" ? "withdrawn" : "asked";
  }

  /** @param {string} id */
  reveal(id) {
    const member = this.#member(id);
    if (!member) return;
    this.isCovered = false;
    this.#follow(member);
  }

  /** Put the cover back, if there is anyone to hide a hand from. */
  conceal() {
    if (this.isShared && !this.isCovered) this.#cover();
  }

  /** @param {string} id */
  #member(id) {
    return this.#members.find(({ game }) => game?.view.me === id);
  }

  /** @param {Ticket} ticket */
  #connect(ticket) {
    /** @type {Member} */
    const member = {
      connection: UNCONNECTED,
      session: new SeatSession(ticket, this.#signal, {
        onChange: (connection) => {
          member.connection = connection;
          this.#tellConnection();
        },
        onState: (state) => this.#receive(member, state),
        onHint: (hint) => this.isCovered || this.#listener.onHint(hint),
        onEnd: (code, reason) => this.#lose(member, code, reason),
      }),
    };
    this.#members.push(member);
    return member;
  }

  /** @param {Member} member @param {State} state */
  #receive(member, state) {
    // It is no part of the game, and comes to the host whoever is holding the device.
    if (state.events.some(({ type }) => type === "knock")) return this.#listener.onKnock();
    const isNewPerson = member.game?.view.me !== state.view.me;
    member.game = gameSoFar(member.game, state);
    // To answer by hand, they would have to show their cards to whoever is asking.
    if (this.isShared && myStep(state.view) === "answer")
      member.session.send({ type: "answer", move: state.view.move });
    // An approved claim may bring the host's powers to the device.
    if (!this.#given || isNewPerson) this.#follow(this.#source);
    else if (member === this.#source) this.#pass(state);
    const isAllHere = this.#members.every(({ connection }) => connection.isOnline);
    if (state.snapshot && isAllHere) this.#listener.onConnected(state.view);
  }

  /** @param {Member} member @param {string} code @param {RevokeReason} [reason] */
  #lose(member, code, reason) {
    this.#members = this.#members.filter((other) => other !== member);
    const [ticket, why] = [member.session.ticket, member.leaving ?? reason ?? code];
    clearTimeout(this.#timer);
    if (this.#members.length) {
      // Whoever stays may not be the one who is holding the device.
      this.isCovered = true;
      this.#listener.onCover();
      this.#follow(this.#members[0]);
    }
    this.#listener.onLoss(ticket, why);
    if (!this.#members.length) this.#listener.onEnd(why);
  }

  /** Start afresh from one person's game, once it is known who everyone is. @param {Member} member */
  #follow(member) {
    clearTimeout(this.#timer);
    [this.#source, this.#given, this.#later] = [member, undefined, undefined];
    if (member.game && this.#members.every(({ game }) => game)) this.#pass(member.game);
  }

  /** @param {State} state */
  #pass(state) {
    if (this.#later) {
      this.#later.push(state);
      // An owner has only seconds in which to refuse a claim.
      if (state.view.onlookers?.some((one) => one.approved_in)) this.#cover();
      return;
    }
    const { turn, you, phase, options } = state.view;
    if (!this.isShared && phase !== "playing") this.isCovered = false;
    const endsTurn = this.isShared && !this.isCovered && turn !== you;
    const earnsLook = endsTurn && !state.snapshot && phase === "playing";
    if (endsTurn && !earnsLook) this.#cover();
    this.#given = gameSoFar(this.#given, state);
    this.#show(state);
    if (!earnsLook) return;
    this.#later = [];
    const ms = 1000 * THINKING_SECONDS[options.pace] + LAST_LOOK_MS;
    this.#timer = setTimeout(() => this.#cover(), ms);
  }

  #cover() {
    clearTimeout(this.#timer);
    const later = this.#later ?? [];
    this.#later = undefined;
    this.isCovered = true;
    this.#listener.onCover();
    if (this.#given) this.#show(this.#given);
    for (const state of later) this.#pass(state);
  }

  /** @param {State} state */
  #show(state) {
    const safe = this.isCovered ? withoutSecrets(state) : state;
    this.#shown = withPowersOf(
      this.isCovered ? facingNext(safe.view, this.ids) : safe.view,
      this.ids,
    );
    this.#tellConnection();
    this.#listener.onState({ ...safe, view: this.#shown });
  }

  #tellConnection() {
    const unanswered = this.#members.flatMap(({ connection }) => connection.unanswered);
    this.#listener.onChange({ ...this.#source.connection, view: this.#shown, unanswered });
  }
}
