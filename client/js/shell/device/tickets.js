// The device's record of its seats and games, and the secret by which a table knows it again.
// Each tab has its own seats; the device remembers them all.

import { MOST_TABLES } from "../lib/protocol.js";
import { asList, asObject, load, save, update } from "./storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} code
 * @property {string} [token] A watcher has none.
 * @property {string} [name]
 * @property {boolean} [shared] Its table's mark. Remembering a ticket can set it, but never clears it.
 * @property {boolean} [hosting] As last seen.
 * @property {"teacher" | "pupil"} [inClass] Its code is a class's. A teacher's `name` is the pack's.
 * @property {GameLabel} [label] For a game against computers, once its table has been seen.
 */

/**
 * What tells one unfinished game from another.
 * @typedef {{kind: "classic" | "little" | "pack", level: string, books: number,
 *   pack?: {art?: string, sets: number, title?: string}}} GameLabel
 */

/**
 * How this device is used at a friends table. A mark stays until it is changed.
 * @typedef {object} Marks
 * @property {boolean} [shared] It is passed round among its seats there.
 * @property {boolean} [bigScreen]
 * @property {boolean} [inCookie] Its code and tokens have been given to the server's cookies.
 */

// Counted apart, so that a child's games push out neither an adult's nor a seat among friends.
const GAMES_OF_A_KIND = 30;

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
  return isTicket(stored[place]) ? withSharedMark(stored[place]) : undefined;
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

/** Each list has the latest first. @param {Record<string, any>} stored */
const checked = ({ list, tables }) => ({
  list: asList(list).filter(isTicket),
  tables: asList(tables).filter((table) => typeof table?.code === "string"),
});

const record = () => checked(load("tickets"));

/** Returns whether the browser kept it. @param {(old: ReturnType<typeof checked>) => object} change */
const amend = (change) =>
  update("tickets", (stored) => ({ ...stored, ...change(checked(stored)) }));

/** @param {string} code @returns {Marks} */
export const tableMarks = (code) => record().tables.find((table) => table.code === code) ?? {};

/** Returns whether the browser kept them. @param {string} code @param {Marks} marks */
export const markTable = (code, marks) =>
  amend(({ list, tables }) => {
    const marked = { ...tables.find((table) => table.code === code), ...marks, code };
    const others = tables.filter((table) => table.code !== code);
    const isKept = (/** @type {Ticket} */ table, /** @type {number} */ index) =>
      index < MOST_TABLES || list.some(({ place }) => place === table.code);
    return { tables: [marked, ...others].filter(isKept) };
  });

/** A watcher shares no seat. @template {Ticket} T @param {T} ticket @returns {T} */
const withSharedMark = (ticket) =>
  ticket.token ? { ...ticket, shared: tableMarks(ticket.code).shared ?? ticket.shared } : ticket;

/** Seats and claims alike, the latest first. @param {string} place */
export const deviceTickets = (place) =>
  record()
    .list.filter((ticket) => ticket.place === place)
    .map(withSharedMark);

/** @param {{code: string, place?: string}[]} list */
const friendsCodes = (list) => [
  ...new Set(list.flatMap(({ code, place }) => (place === code ? code : []))),
];

/** The device's seats by table code, the latest first. */
export const friendsTables = () =>
  new Map(friendsCodes(record().list).map((code) => [code, deviceTickets(code)]));

/**
 * Put a seat at the head of the device's list. Returns whether the browser kept it.
 * @param {string} place
 * @param {Ticket} ticket
 */
export function remember(place, ticket) {
  if (!ticket.token) return true;
  if (ticket.shared) markTable(ticket.code, { shared: true });
  const latest = { ...ticket, place };
  return amend((old) => {
    const list = [latest, ...old.list.filter(({ token }) => token !== latest.token)];
    const isAlike = (/** @type {typeof list[0]} */ one) =>
      one.place !== one.code && one.label?.kind === latest.label?.kind;
    const surplus = list.filter(isAlike).slice(GAMES_OF_A_KIND);
    // A table's seats stay or go together.
    const codes = friendsCodes(list).slice(MOST_TABLES);
    return { list: list.filter((one) => !surplus.includes(one) && !codes.includes(one.code)) };
  });
}

/** Take a seat off the device's list. @param {Ticket} ticket */
export const forget = ({ code, token }) =>
  amend(({ list }) => ({
    list: list.filter((other) => other.code !== code || other.token !== token),
  }));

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
