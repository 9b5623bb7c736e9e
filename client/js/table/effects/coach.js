// Explains each thing the first time that it happens, for whoever asked to be taught.

import { prefs } from "../../shell/device/prefs.js";
import { markTaught, taughtTopics } from "../../shell/device/taught.js";
import { t } from "../../shell/lib/i18n.js";
import { isForLittleOnes } from "../../shell/lib/options.js";
import { whenChanged } from "../../shell/lib/state.js";
import { announce } from "../../shell/ui/messages.js";
import { table } from "../model/table.js";
import { tipsAt } from "../model/tips.js";
import { speak } from "./speech.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Told } from "../model/log.js" */

export const dropTips = () => table.set({ tips: [], comingTip: "" });

/** @param {View} scene @param {Told} event It is beginning. */
export function noteEvent(scene, event) {
  if (!prefs.now.teach || isForLittleOnes(scene.options)) return;
  const { read, ...changes } = tipsAt(table.now.tips, scene, event, taughtTopics());
  if (read) markTaught(read);
  table.set(changes);
}

/** The event's cards have landed, so its tip can show. */
export function showComingTip() {
  const { tips, comingTip } = table.now;
  if (comingTip) table.set({ tips: [...tips, comingTip], comingTip: "" });
}

export function finishTip() {
  const [read, ...tips] = table.now.tips;
  markTaught(read);
  table.set({ tips });
}

whenChanged(() => prefs.now.teach, dropTips);
whenChanged(
  () => table.now.tips[0],
  (topic) => {
    if (!topic) return;
    announce(t(`coach.${topic}`));
    speak(t(`coach.${topic}`));
  },
);
