// Keeps the screen on during a game, and on a big screen. Browsers allow it only over https, and may say no.

import { slice, whenChanged } from "../../shell/lib/state.js";
import { table } from "../model/table.js";

/** Nobody touches a big screen, even between games. */
export const wakeLock = slice("wakeLock", { isAlwaysWanted: false });

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function ask() {
  if (!isWanted || lock) return;
  const forget = () => {
    if (lock === asked) lock = undefined;
    return undefined;
  };
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  const asked = navigator.wakeLock
    ?.request("screen")
    .then((held) => Object.assign(held, { onrelease: forget }), forget);
  lock = asked;
}

// Safari says yes only just after a gesture.
addEventListener("click", ask);

/** @param {boolean} wanted */
function keepAwake(wanted) {
  isWanted = wanted;
  if (isWanted) return ask();
  lock?.then((held) => held?.release());
  lock = undefined;
}

/** @param {AbortSignal} signal */
export function startWakeLock(signal) {
  function isRunning() {
    const { view } = table.now.connection;
    const isInPlay = view?.phase === "playing" && !view.paused;
    // The browser lets go when the page is hidden, so ask again when it shows.
    return (isInPlay || wakeLock.now.isAlwaysWanted) && !document.hidden;
  }
  whenChanged(isRunning, keepAwake, signal);
  signal.addEventListener("abort", () => keepAwake(false));
}
