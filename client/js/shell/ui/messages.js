// Passing messages: for everyone, or for a screen reader alone.

import { slice } from "../lib/state.js";

/** @typedef {{key: number, text: string}} Message */

const TOAST_MS = 5000;
const ANNOUNCEMENTS_KEPT = 100;

export const messages = slice("messages", {
  toasts: /** @type {Message[]} */ ([]),
  announcements: /** @type {Message[]} */ ([]),
});
let sent = 0;

/** @param {string} text @param {AbortSignal} [signal] Takes it away early. */
export function toast(text, signal) {
  const key = sent++;
  const others = messages.now.toasts.filter((other) => other.text !== text);
  messages.set({ toasts: [...others, { key, text }] });
  const remove = () =>
    messages.set({ toasts: messages.now.toasts.filter((other) => other.key !== key) });
  setTimeout(remove, TOAST_MS);
  signal?.addEventListener("abort", remove);
}

/** Each text is a new element, so that a screen reader queues them in order. @param {string} text */
export function announce(text) {
  const all = [...messages.now.announcements, { key: sent++, text }];
  messages.set({ announcements: all.slice(-ANNOUNCEMENTS_KEPT) });
}
