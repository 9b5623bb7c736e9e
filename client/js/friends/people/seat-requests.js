// The requests that get a place at a table. It is remembered even if its screen has been left.

import { remember } from "../../shell/device/tickets.js";
import { isUnanswered, requestTicket } from "../../shell/net/seats.js";
import { isClassCode } from "./class-codes.js";
import { isAnyFace, named } from "./identity.js";
import { syncTickets } from "./ticket-sync.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Guest } from "./identity.js" */

/** @param {Ticket} ticket */
function keepTicket(ticket) {
  remember(ticket.code, ticket);
  syncTickets(ticket.code);
  return ticket;
}

/**
 * Whatever name a second try gives, it is the same person, and must not take a second seat.
 * @param {string} code
 * @param {Guest} guest
 */
export async function takeSeat(code, guest) {
  // Of friends who sit down at once, only the server can tell which faces are still free.
  const options = guest.name.trim() && isAnyFace() ? { name: guest.name } : named(guest);
  return keepTicket(await requestTicket(`api/tables/${code}/seats`, options));
}

/** If so, a seat that seems to be someone else's may be this tab's own. @param {string} code */
export const mayHaveSat = (code) => isUnanswered(`api/tables/${code}/seats`);

/** @param {string} code @param {string} id The person whose place it is. */
export const claimSeat = async (code, id) =>
  keepTicket(await requestTicket(`api/tables/${code}/claims`, { id, even_if_connected: true }, id));

/** @param {string} code @param {string} pass */
export async function usePass(code, pass) {
  const isClass = await isClassCode(code);
  const ticket = await requestTicket(`api/tables/${code}/moves`, { pass }, pass);
  return keepTicket(isClass ? { ...ticket, inClass: "teacher" } : ticket);
}
