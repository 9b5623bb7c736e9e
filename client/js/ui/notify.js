// Passing messages: for everyone, or for a screen reader alone.

import { byId, h } from "../dom.js";

const TOAST_MS = 5000;
const ANNOUNCEMENTS_KEPT = 30;

/** @param {string} text */
export function toast(text) {
  const toasts = byId("toasts");
  if (toasts.lastChild?.textContent === text) toasts.lastChild.remove();
  const element = toasts.appendChild(h("p", { class: "toast" }, text));
  setTimeout(() => element.remove(), TOAST_MS);
}

/** Each text is a new node, so that a screen reader queues them in order. @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstChild?.remove();
}
