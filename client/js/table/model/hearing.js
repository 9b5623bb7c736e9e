// What may be heard. A table for little ones sounds and speaks without changing any other's.

import { isAudible, muteToggled } from "../../shell/device/prefs.js";
import { isForLittleOnes } from "../../shell/lib/options.js";

/** @import { Prefs } from "../../shell/device/prefs.js" */
/** @import { View } from "../../shell/lib/protocol.js" */

/** @param {Prefs} chosen @param {View | undefined} view */
export function hearingAt(chosen, view) {
  const { sound, speech, littleSound: isOn } = chosen;
  return view && isForLittleOnes(view.options)
    ? { sound: isOn, speech: isOn, isOn, toggled: { littleSound: !isOn } }
    : { sound, speech, isOn: isAudible(chosen), toggled: muteToggled(chosen) };
}
