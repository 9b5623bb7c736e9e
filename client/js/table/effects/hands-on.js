// Keeps a seat's hands-on play as its player has chosen, and loads the part that shows it.

import { choose, prefs } from "../../shell/device/prefs.js";
import { errorText } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { slice, watch } from "../../shell/lib/state.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { toggle } from "../../shell/ui/fields.js";
import { toast } from "../../shell/ui/messages.js";
import { ownSeat, wantsHandsOn } from "../model/hands-on.js";
import { table } from "../model/table.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Session } from "../net/session.js" */

/** What the `hands-on` part exports, once it has come. */
export const handsOnPart = slice("handsOnPart", {
  part: /** @type {any} */ (undefined),
  hasFailed: false,
});

/** @param {AbortSignal} signal */
async function load(signal) {
  try {
    const part = await loadPart("hands-on");
    if (signal.aborted) return;
    part.start(signal);
    handsOnPart.set({ part });
  } catch (error) {
    if (signal.aborted) return;
    handsOnPart.set({ hasFailed: true });
    toast(errorText(codeOf(error)));
  }
}

/** @param {Session} session @param {AbortSignal} signal */
export function startHandsOn(session, signal) {
  handsOnPart.reset();
  let isLoading = false;
  /** Only a change here sends anything, so two tabs with one seat never fight. @type {unknown[]} */
  let settled = [];
  watch(() => {
    const { view, isOnline } = table.now.connection;
    const seat = view && ownSeat(view);
    if (!view || !seat || !isOnline) {
      settled = settled.slice(0, 1);
      return;
    }
    const isWanted = wantsHandsOn(prefs.now, view, session.ticket.code);
    if (!isLoading && (isWanted || seat.hands_on || styleOf(view).isGuided)) {
      isLoading = true;
      load(signal);
    }
    const { part, hasFailed } = handsOnPart.now;
    const causes = [isWanted, prefs.now, view.me, part, hasFailed];
    if (causes.every((cause, index) => cause === settled[index])) return;
    const [wasWanted] = settled;
    settled = causes;
    // The table must not be made to wait for a page that cannot show the step.
    const isOff = hasFailed || isWanted === false || (wasWanted && !isWanted);
    const value = isOff ? false : part && isWanted;
    if (value !== undefined && value !== Boolean(seat.hands_on))
      session.send({ type: "hands_on", value });
  }, signal);
}

/** @param {View} view @param {string} code */
export function handsOnToggle(view, code) {
  const seat = ownSeat(view);
  // What is chosen for a child must not change the grown-up's own games.
  const isForChild = styleOf(view).isGuided && view.options.hands_on;
  const change = (/** @type {boolean} */ on) =>
    choose({ ...(!isForChild && { handsOn: on }), handsOffAt: on ? "" : code });
  return seat && toggle("pref.handsOn", seat.hands_on, change);
}
