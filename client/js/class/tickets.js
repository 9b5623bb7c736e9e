// This device's places in a class. They are stored as seats at a table are.

import { roleInClass } from "../friends/people/class-codes.js";
import { deviceTickets, remember } from "../shell/device/tickets.js";
import { glanceAt } from "../shell/net/seats.js";

/** @import { Ticket } from "../shell/device/tickets.js" */

/** @param {Ticket} ticket @param {Ticket["inClass"]} inClass @returns {Ticket} */
export function keepTicket(ticket, inClass) {
  const marked = { ...ticket, inClass };
  remember(ticket.code, marked);
  return marked;
}

/** The invite link has had bare tokens back from the cookie, so the server is asked whose they are. @param {string} code */
export async function placesHeld(code) {
  for (const ticket of deviceTickets(code)) {
    const glance = !ticket.inClass && (await glanceAt(ticket));
    if (glance) keepTicket(ticket, roleInClass(glance.me));
  }
  return deviceTickets(code);
}
