// The seats that this browser holds, and the secret by which a table knows it again.
// Each tab has its own seats; the device remembers them all.

import { asList, asObject, load, save } from "./storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} code
 * @property {string} [token] A watcher has none.
 * @property {string} [name]
 * @property {boolean} [shared] It is played on one screen with the table's other shared tickets.
 * @property {boolean} [hosting] As last seen.
 */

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
  // The history entry comes first: it tells Back from Forward, and needs no storage.
  const stored = { ...load("tab", "sessionStorage"), ...asObject(history.state) };
  return isTicket(stored[place]) ? stored[place] : undefined;
}

/** @param {string} place @param {Ticket | null} ticket */
export function setTabTicket(place, ticket) {
  history.replaceState({ ...asObject(history.state), [place]: ticket }, "");
  offerOnArrival(place, ticket);
}

/** What a new visit to the place's address opens, in this tab. @param {string} place @param {Ticket | null} ticket */
export function offerOnArrival(place, ticket) {
  save("tab", { ...load("tab", "sessionStorage"), [place]: ticket }, "sessionStorage");
}

const remembered = () => asList(load("tickets").list).filter(isTicket);

/** Newest first. @param {string} place */
export const deviceTickets = (place) => remembered().filter((ticket) => ticket.place === place);

/** The device's seats by table code, the latest first. */
export function friendsTables() {
  const codes = remembered().flatMap(({ code, place }) => (place === code ? code : []));
  return new Map(codes.map((code) => [code, deviceTickets(code)]));
}

/** Put a seat at the head of the device's list. @param {string} place @param {Ticket} ticket */
export function remember(place, ticket) {
  if (!ticket.token) return;
  const others = remembered().filter((other) => other.token !== ticket.token);
  save("tickets", { list: [{ ...ticket, place }, ...others].slice(0, TICKETS_REMEMBERED) });
}

/** Take a seat off the device's list. @param {Ticket} ticket */
export function forget({ code, token }) {
  const list = remembered().filter((other) => other.code !== code || other.token !== token);
  save("tickets", { list });
}

const SECRET_BYTES = 16;

export const newSecret = () =>
  [...crypto.getRandomValues(new Uint8Array(SECRET_BYTES))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @returns {string} */
export function deviceSecret() {
  const { secret: kept } = load("device");
  if (typeof kept === "string" && /^[0-9a-f]{32}$/.test(kept)) return kept;
  const secret = newSecret();
  save("device", { secret });
  return secret;
}
