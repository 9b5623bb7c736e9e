// Counts down whatever a view is waiting for, between the server's messages.

import { whenChanged } from "../../shell/lib/state.js";
import { table } from "../model/table.js";

/** @param {AbortSignal} signal */
export function startCountdown(signal) {
  let timer = 0;
  /** @param {number} end */
  function tick(end) {
    const left = Math.max(0, end - performance.now());
    table.set({ secondsLeft: Math.ceil(left / 1000) });
    if (left) timer = setTimeout(tick, left % 1000 || 1000, end);
  }
  whenChanged(
    () => table.now.connection.view,
    (view) => {
      clearTimeout(timer);
      const seconds = view?.countdown?.seconds ?? view?.deal_in ?? view?.take_over_in;
      if (seconds !== undefined) tick(performance.now() + 1000 * seconds);
    },
    signal,
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
}
