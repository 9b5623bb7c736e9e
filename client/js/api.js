// The HTTP routes.

import { siteUrl, version } from "./site.js";
import { asList, load, save } from "./storage.js";

const TIMEOUT_MS = 12_000;

export class Refused extends Error {
  /** @param {string} code The server's error code, or "offline". */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/** @param {unknown} error */
export function codeOf(error) {
  if (error instanceof Refused) return error.code;
  throw error;
}

/**
 * GET, or POST if there is a body. Throws Refused.
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body) {
  const posting = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), TIMEOUT_MS);
  let answer;
  try {
    answer = await (await fetch(siteUrl(path), { ...posting, signal: aborter.signal })).json();
  } catch {
    throw new Refused("offline");
  } finally {
    clearTimeout(timer);
  }
  if (answer.error) throw new Refused(answer.error.code);
  return answer;
}

/** Load the new client if the server has been upgraded since this page opened. */
export async function reloadIfStale() {
  const { client } = await request("healthz").catch(() => ({ client: version }));
  // Once for each version: in a rolling upgrade, old and new servers answer by turns.
  const tried = asList(load("upgrades", "sessionStorage").tried);
  if (client === version || tried.includes(client)) return;
  save("upgrades", { tried: [...tried, client] }, "sessionStorage");
  location.reload();
}
