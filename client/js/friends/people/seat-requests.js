// The requests that get a place at a table. It is remembered even if its screen has been left.

import { remember } from "../../shell/device/tickets.js";
import { isUnanswered, requestTicket } from "../../shell/net/seats.js";
import { isAnyFace, named } from "./identity.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Guest } from "./identity.js" */

/** @param {Ticket} ticket */
function kept(ticket) {
  remember(ticket.code, ticket);
  return ticket;
}

/**
 * Whatever name a second try gives, it is the same person, and must not take a second seat.
 * @param {string} code
 * @param {Guest} guest
 * @param {Partial<Ticket>} [marks]
 */
export async function takeSeat(code, guest, marks) {
  // Of friends who sit down at once, only the server can tell which faces are still free.
  const options = guest.name.trim() && isAnyFace() ? { name: guest.name } : named(guest);
  return kept({ ...(await requestTicket(`api/tables/${code}/seats`, options)), ...marks });
}

/** If so, a seat that seems to be someone else's may be this tab's own. @param {string} code */
export const mayHaveSat = (code) => isUnanswered(`api/tables/${code}/seats`);

/** @param {string} code @param {number} seat */
export const claimSeat = async (code, seat) =>
  kept(await requestTicket(`api/tables/${code}/claims`, { seat, even_if_connected: true }, seat));

/** @param {string} code @param {string} pass */
export const usePass = async (code, pass) =>
  kept(await requestTicket(`api/tables/${code}/moves`, { pass }, pass));
