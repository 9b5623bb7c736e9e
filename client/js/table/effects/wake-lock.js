// Keeps the screen on during a game. Browsers allow it only over https, and may say no.

import { whenChanged } from "../../shell/lib/state.js";
import { table } from "../model/table.js";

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
    // The browser lets go when the page is hidden, so ask again when it shows.
    return view?.phase === "playing" && !view.paused && !document.hidden;
  }
  whenChanged(isRunning, keepAwake, signal);
  signal.addEventListener("abort", () => keepAwake(false));
}
