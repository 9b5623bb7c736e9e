// Requests to the server, and its refusals.

import { deviceSecret } from "../device/tickets.js";
import { siteUrl } from "../lib/site.js";
import { deadline, sleep } from "../lib/time.js";

export class Refused extends Error {
  /** @param {string} code The server's error code, or "offline" or "unloaded". */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/** Anything else is a fault of ours, and is thrown on. @param {unknown} error */
export function codeOf(error) {
  if (error instanceof Refused) return error.code;
  throw error;
}

const TRIES = 3;
const RETRY_MS = 400;
/** A try that has taken this long gets company, but may still be the first to be answered. */
const SLOW_MS = 3000;
export const GIVE_UP_MS = 8500;

/** The server's definite answer, or a rejection if asking again might bring one. @param {string} path @param {RequestInit} init */
async function tryOnce(path, init) {
  const answer = await fetch(siteUrl(path), init)
    .then((response) => (response.status === 204 ? Promise.resolve({}) : response.json()))
    .catch(() => undefined);
  if (!answer) throw new Refused("offline");
  if (answer.error?.code === "unavailable") throw new Refused("unavailable");
  return answer;
}

/**
 * Tries a few times, so the request must be safe to repeat. Throws Refused.
 * @param {string} path
 * @param {RequestInit} [init]
 * @param {number} [workMs] How long the server may need. Until then, silence is no sign of trouble.
 */
export async function request(path, init, workMs = 0) {
  const signal = deadline(workMs + GIVE_UP_MS);
  const headers = { ...init?.headers, "gofish-device": deviceSecret() };
  const tries = [];
  let answer;
  while (!answer && tries.length < TRIES) {
    tries.push(tryOnce(path, { ...init, headers, signal }));
    answer = await Promise.race([
      Promise.any(tries).catch(() => sleep(RETRY_MS)),
      sleep(workMs + SLOW_MS),
    ]);
  }
  answer ??= await Promise.any(tries).catch(({ errors }) => Promise.reject(errors.at(-1)));
  if (answer.error) throw new Refused(answer.error.code);
  return answer;
}

/** @param {string} path @param {object} body @param {Record<string, string>} [headers] */
export const post = (path, body, headers) =>
  request(path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

/** The server's word on itself, if it gives one soon. @returns {Promise<{client?: string} | undefined>} */
export const health = () =>
  tryOnce("api/health", { signal: deadline(SLOW_MS) }).catch(() => undefined);
