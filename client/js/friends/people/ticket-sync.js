// Keeps the device's tables and tokens in the server's cookies too, which outlast what scripts store.

import {
  deviceTickets,
  forget,
  friendsTables,
  markTable,
  remember,
  tableMarks,
  tabTicket,
} from "../../shell/device/tickets.js";
import { MOST_TOKENS } from "../../shell/lib/protocol.js";
import { codeOf, post, request } from "../../shell/net/http.js";
import { isClassCode, roleInClass } from "./class-codes.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { HeldTicket, HeldTickets } from "../../shell/lib/protocol.js" */

/** What the server has of a table's tokens. Throws Refused. @param {string} code @param {Ticket[]} sent */
async function goodTickets(code, sent) {
  /** @type {HeldTickets} */
  const { tickets } = await post(`api/tables/${code}/tickets`, {
    tokens: sent.map(({ token }) => token),
  });
  const sentAs = (/** @type {HeldTicket} */ { token }) => sent.find((one) => one.token === token);
  const mayBeClass = tickets.some((held) => !sentAs(held) && held.seat === null);
  const title = mayBeClass ? await classTitle(code) : undefined;
  /** @param {HeldTicket} held @returns {Ticket} */
  function restored({ token, id }) {
    if (title === undefined) return { code, token };
    const inClass = roleInClass(id);
    return { code, token, inClass, ...(inClass === "teacher" && { name: title }) };
  }
  return tickets.map((held) => sentAs(held) ?? restored(held));
}

/** Undefined for a table, and empty for a class that gives none. Throws Refused. @param {string} code */
async function classTitle(code) {
  if (!(await isClassCode(code))) return undefined;
  return (await request(`api/classes/${code}`).catch(codeOf)).title ?? "";
}

/** Store those that the device had lost. @param {string} code @param {Ticket[]} good */
function takeBack(code, good) {
  const lost = good.filter(({ token }) => !deviceTickets(code).some((one) => one.token === token));
  for (const ticket of lost.reverse()) remember(code, ticket);
  const seats = good.filter(({ inClass }) => !inClass);
  // Nobody can tell any more who played where, so no hand may show uncovered.
  if (lost.length && seats.length > 1 && tableMarks(code).shared === undefined)
    markTable(code, { shared: true });
}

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
  const good = await goodTickets(code, sent).catch(codeOf);
  if (typeof good === "string") return deviceTickets(code);
  for (const ticket of sent) if (!good.some(({ token }) => token === ticket.token)) forget(ticket);
  takeBack(code, good);
  if (good.length) syncTables().then((isKept) => isKept && markTable(code, { inCookie: true }));
  return deviceTickets(code);
}

/** Throws Refused. @param {string[]} gone @returns {Promise<{codes: string[]}>} */
const listTables = (gone) =>
  post("api/device/tables", { codes: [...friendsTables().keys()], forget: gone });

/** Throws Refused. */
async function restoreTables() {
  const { codes } = await listTables([]);
  const lost = codes.filter((code) => !deviceTickets(code).length);
  if (!lost.length) return;
  const answers = await Promise.all(lost.map((code) => goodTickets(code, []).catch(codeOf)));
  // All at once and the oldest first, so that they keep their order, behind those that are newer.
  const newer = [...friendsTables().values()].flat();
  for (const good of [...answers].reverse()) {
    if (typeof good === "string" || !good.length) continue;
    takeBack(good[0].code, good);
    markTable(good[0].code, { inCookie: true });
  }
  for (const ticket of newer.reverse()) remember(ticket.code, ticket);
  const gone = lost.filter((_, index) => !answers[index].length);
  await listTables(gone);
}

/** @type {Promise<unknown>} */
let lastSync = Promise.resolve();

/**
 * Lists the device's tables in the cookie, brings back those that it had lost, and drops those that
 * it has left or that have gone. Returns whether the server answered.
 */
export function syncTables() {
  // One at a time, since each answer replaces the cookie.
  lastSync = lastSync.then(() => restoreTables().catch(codeOf));
  return lastSync.then((refusal) => !refusal);
}
