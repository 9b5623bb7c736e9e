// Who shares this device at a table. Every tab has all of them, so that none shows a hand uncovered.

import { asList, asObject } from "../../shell/device/storage.js";
import { deviceTickets } from "../../shell/device/tickets.js";
import { watch } from "../../shell/lib/state.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { DeviceSession } from "./session.js" */

/** In the history entry, where a reload finds them even if storage and cookies are blocked. @param {Ticket[]} tickets */
export const keepCompanions = (tickets) =>
  history.replaceState({ ...asObject(history.state), companions: tickets }, "");

/** A ticket, and the others that are played on one screen with it. @param {Ticket} own */
export function withCompanions(own) {
  if (!own.token || !own.shared) return [own];
  /** @type {Ticket[]} */
  const all = [...deviceTickets(own.code), own, ...asList(history.state?.companions)];
  return all.filter(
    ({ code, token }, index) =>
      token && code === own.code && index === all.findIndex((one) => one.token === token),
  );
}

/** Take in whoever another tab adds, or the cookie brings back. @param {DeviceSession} session @param {AbortSignal} signal */
export function followCompanions(session, signal) {
  const known = new Set();
  watch(() => {
    for (const { token } of session.tickets) known.add(token);
    if (!session.tickets[0]?.token) return;
    for (const ticket of deviceTickets(session.ticket.code))
      if (ticket.shared && !known.has(ticket.token)) session.add(ticket);
  }, signal);
}
