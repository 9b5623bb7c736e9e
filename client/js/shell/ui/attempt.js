// Runs what a button asks of the server: once at a time, and saying so if it is refused.

import { errorText } from "../lib/i18n.js";
import { codeOf } from "../net/refusal.js";
import { toast } from "./messages.js";
import { screen } from "./screen.js";

/**
 * @template R
 * @param {() => Promise<R>} action
 * @param {(result: R) => void} [proceed] Skipped if the person has gone to another screen meanwhile.
 */
export async function attempt(action, proceed) {
  const { isBusy, number } = screen.now;
  if (isBusy) return;
  screen.set({ isBusy: true });
  try {
    const result = await action();
    if (screen.now.number === number) proceed?.(result);
  } catch (error) {
    toast(errorText(codeOf(error)));
  } finally {
    screen.set({ isBusy: false });
  }
}
