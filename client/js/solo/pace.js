// The pace of a solo table, which its player may change at any time.

import { choose } from "../shell/device/prefs.js";
import { t } from "../shell/lib/i18n.js";
import { isForLittleOnes } from "../shell/lib/options.js";
import { PACES } from "../shell/lib/protocol.js";
import { tool } from "../shell/ui/buttons.js";
import { toast } from "../shell/ui/messages.js";

/** @import { Pace, View } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

/** @param {Pace} pace */
const labelOf = (pace) => `${t("pace")}: ${t(`pace.${pace}`)}`;

/** Each tap is one step faster, and after the fastest comes the slowest. @param {View} view @param {Session} session */
export function paceTool({ options, result }, session) {
  const pace = PACES[(PACES.indexOf(options.pace) + 1) % PACES.length];
  function step() {
    if (!session.send({ type: "configure", pace })) return;
    choose({ pace });
    toast(labelOf(pace));
  }
  const marks = { "data-dots": "•".repeat(PACES.indexOf(options.pace) + 1) };
  return !result && !isForLittleOnes(options) && tool("pace", labelOf(options.pace), step, marks);
}
