// This device's places in a class. They are listed, and kept in the cookie, as seats at a table are.

import { syncTickets } from "../friends/people/ticket-sync.js";
import { deviceTickets, remember } from "../shell/device/tickets.js";
import { glanceAt } from "../shell/net/seats.js";

/** @import { Ticket } from "../shell/device/tickets.js" */

/** @param {Ticket} ticket @param {Ticket["inClass"]} inClass @returns {Ticket} */
export function kept(ticket, inClass) {
  const marked = { ...ticket, inClass };
  remember(ticket.code, marked);
  return marked;
}

/** The cookie gives back bare tokens, so the server is asked whose they are. @param {string} code */
export async function placesHeld(code) {
  for (const ticket of await syncTickets(code)) {
    const glance = !ticket.inClass && (await glanceAt(ticket));
    if (glance) kept(ticket, glance.me === "teacher" ? "teacher" : "pupil");
  }
  return deviceTickets(code);
}
