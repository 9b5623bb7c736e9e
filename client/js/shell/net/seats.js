// Asks for a seat, and looks in on one without arriving at it.
// Asking is safe to repeat: the same key always gets the same ticket.

import { asObject, load, save } from "../device/storage.js";
import { forget, newSecret } from "../device/tickets.js";
import { codeOf, post } from "./http.js";

/** @import { Ticket } from "../device/tickets.js" */
/** @import { Glance } from "../lib/protocol.js" */

/** After these, an earlier try may still have worked. */
const INCONCLUSIVE = ["offline", "unavailable", "server_full", "rate_limited"];

const keptKeys = () => asObject(load("keys", "sessionStorage").keys);

/** @param {string} purpose @param {{key: string, body: object} | undefined} sent */
const keepKey = (purpose, sent) =>
  save("keys", { keys: { ...keptKeys(), [purpose]: sent } }, "sessionStorage");

/** @param {string} path @param {unknown} [variant] */
const purposeOf = (path, variant) => JSON.stringify([path, variant]);

/** Whether this tab has made such a request, and may have missed a yes. @param {string} path */
export const isUnanswered = (path) => Boolean(keptKeys()[purposeOf(path)]);

/**
 * Throws Refused.
 * @param {string} path
 * @param {Record<string, unknown>} form
 * @param {unknown} [variant] Requests to one path are repeats of each other unless this differs.
 * @returns {Promise<Ticket>}
 */
export async function requestTicket(path, { passphrase, ...wanted }, variant) {
  const purpose = purposeOf(path, variant);
  // A repeat sends the first try's body: the server refuses a key that comes with another.
  const { key = newSecret(), body = wanted } = asObject(keptKeys()[purpose]);
  keepKey(purpose, { key, body });
  try {
    const { code, token } = await post(path, { ...body, passphrase }, { "idempotency-key": key });
    keepKey(purpose, undefined);
    return { code, token };
  } catch (error) {
    if (!INCONCLUSIVE.includes(codeOf(error))) keepKey(purpose, undefined);
    throw error;
  }
}

const GONE = ["bad_token", "no_such_table"];

/**
 * Undefined if there is no answer.
 * @param {Ticket} ticket
 * @param {(ticket: Ticket) => unknown} onGone
 * @returns {Promise<Glance | undefined>}
 */
export async function glanceOr(ticket, onGone) {
  try {
    return await post(`api/tables/${ticket.code}/glance`, { token: ticket.token });
  } catch (error) {
    if (GONE.includes(codeOf(error))) onGone(ticket);
    return undefined;
  }
}

/** A seat that is gone is forgotten. @param {Ticket} ticket */
export const glanceAt = (ticket) => glanceOr(ticket, forget);
