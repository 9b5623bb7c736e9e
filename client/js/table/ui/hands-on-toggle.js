// The switch for hands-on play at a table. It shows what the server has.

import { choose } from "../../shell/device/prefs.js";
import { toggle } from "../../shell/ui/fields.js";
import { ownSeat } from "../model/hands-on.js";

/** @import { View } from "../../shell/lib/protocol.js" */

/** @param {View} view @param {string} code */
export function handsOnToggle(view, code) {
  const seat = ownSeat(view);
  const change = (/** @type {boolean} */ on) => choose({ handsOn: on, handsOffAt: on ? "" : code });
  return seat && toggle("pref.handsOn", seat.hands_on, change);
}
