// Which screen is showing, and the one request that its buttons may have under way.

import { errorText } from "../lib/i18n.js";
import { slice } from "../lib/state.js";
import { codeOf } from "../net/http.js";
import { toast } from "./messages.js";
import { sheets } from "./sheets.js";

/** @import { Content } from "./sheets.js" */

export const screen = slice("screen", {
  /** Rises with each new screen, which shares no elements with the last. */
  number: 0,
  content: /** @type {Content | undefined} */ (undefined),
  /** A button's request to the server is under way. */
  isBusy: false,
});

/** @param {Content} content */
export function show(content) {
  sheets.reset();
  screen.set({ number: screen.now.number + 1, content });
}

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
