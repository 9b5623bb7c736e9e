// Keeps the screen on during a game. Browsers allow it only over https, and may say no.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  // The browser lets go when the page is hidden, so ask again when it shows.
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
