// The seats that this browser holds. Each tab has its own; the device remembers them all.

import { asList, asObject, load, save } from "./storage.js";

/** @import { Ticket } from "./types.js" */

const TICKETS_REMEMBERED = 30;

/** @param {any} value @returns {value is Ticket & {place?: string}} */
const isTicket = (value) =>
  typeof value?.code === "string" &&
  ["token", "name"].every((field) => ["string", "undefined"].includes(typeof value[field]));

/**
 * A place is "classic" or a friends table's code.
 * @param {string} place
 * @returns {Ticket | undefined}
 */
export function tabTicket(place) {
  // The history entry survives a reload even where storage is blocked.
  const stored = { ...asObject(history.state), ...load("tab", "sessionStorage") };
  return isTicket(stored[place]) ? stored[place] : undefined;
}

/** @param {string} place @param {Ticket | null} ticket */
export function setTabTicket(place, ticket) {
  history.replaceState({ [place]: ticket }, "");
  save("tab", { ...load("tab", "sessionStorage"), [place]: ticket }, "sessionStorage");
}

const remembered = () => asList(load("tickets").list).filter(isTicket);

/** Newest first. @param {string} place */
export const deviceTickets = (place) => remembered().filter((ticket) => ticket.place === place);

/** Hold a seat in this tab, and remember it on the device. @param {string} place @param {Ticket} ticket */
export function keep(place, ticket) {
  setTabTicket(place, ticket);
  if (!ticket.token) return;
  const others = remembered().filter(
    (other) => other.token !== ticket.token && !(place === "classic" && other.place === place),
  );
  save("tickets", { list: [{ ...ticket, place }, ...others].slice(0, TICKETS_REMEMBERED) });
}

/** Take a seat off the device's list. @param {Ticket} ticket */
export function forget(ticket) {
  save("tickets", { list: remembered().filter((other) => other.token !== ticket.token) });
}
