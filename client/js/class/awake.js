// For a page that nobody touches, though it must stay on.

import { startWakeLock, wakeLock } from "../table/effects/wake-lock.js";

/** @param {AbortSignal} signal */
export function stayAwake(signal) {
  startWakeLock(signal);
  wakeLock.set({ isAlwaysWanted: true });
  signal.addEventListener("abort", () => wakeLock.reset());
}
