// Whether a page should play hands-on. The server keeps the answer; a page only asks for changes.

/** @import { Prefs } from "../../shell/device/prefs.js" */
/** @import { View } from "../../shell/lib/protocol.js" */

/** Not by `you`, which a shared screen lacks under its cover. @param {View} view */
export const ownSeat = (view) => view.seats.find(({ id }) => id === view.me);

/**
 * Another person at the table may be in the room or on a call, so the voice must keep the hand secret.
 * @param {View} view
 */
export const isOverheard = (view) => view.seats.filter(({ kind }) => kind === "human").length > 1;

/**
 * Undefined leaves the seat as it is, perhaps as chosen on another device.
 * @param {Prefs} chosen
 * @param {View} view
 * @param {string} code The table's.
 */
export function wantsHandsOn(chosen, view, code) {
  if (chosen.handsOffAt === code) return false;
  return chosen.handsOn || view.options.hands_on || undefined;
}
