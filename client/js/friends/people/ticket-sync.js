// Keeps a friends table's tokens in the server's cookie too, which outlasts what scripts store.

import {
  deviceTickets,
  forget,
  markTable,
  remember,
  tableMarks,
  tabTicket,
} from "../../shell/device/tickets.js";
import { codeOf, post } from "../../shell/net/http.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { HeldTickets } from "../../shell/lib/protocol.js" */

/** The server takes no more in one request. */
const MOST_TOKENS = 20;

/**
 * Returns the device's tickets at the table: those that it had lost are back, and those that are no
 * longer good are forgotten. If the server cannot be reached, they stay as they were.
 * @param {string} code
 * @returns {Promise<Ticket[]>}
 */
export async function syncTickets(code) {
  // With storage blocked, a reload leaves only the ticket in the tab's history entry.
  const sent = [...deviceTickets(code), tabTicket(code) ?? { code }]
    .filter(({ token }) => token)
    .slice(0, MOST_TOKENS);
  /** @type {HeldTickets} */
  let answer;
  try {
    answer = await post(`api/tables/${code}/tickets`, { tokens: sent.map(({ token }) => token) });
  } catch (error) {
    codeOf(error);
    return deviceTickets(code);
  }
  const good = answer.tickets.map(({ token }) => token);
  for (const ticket of sent) if (!good.includes(String(ticket.token))) forget(ticket);
  if (good.length) markTable(code, { inCookie: true });
  const lost = good.filter((token) => !deviceTickets(code).some((held) => held.token === token));
  for (const token of lost.reverse())
    remember(code, sent.find((ticket) => ticket.token === token) ?? { code, token });
  // Nobody can tell any more who played where, so no hand may show uncovered.
  if (lost.length && good.length > 1 && tableMarks(code).shared === undefined)
    markTable(code, { shared: true });
  return deviceTickets(code);
}
