// Help for a learner: a tip the first time that each thing happens, and a hint when asked.

import { markTaught, prefs, taughtTopics } from "../../shell/device/prefs.js";
import { t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { whenChanged } from "../../shell/lib/state.js";
import { moveFocus } from "../../shell/ui/focus.js";
import { announce } from "../../shell/ui/messages.js";
import { sheets } from "../../shell/ui/sheets.js";
import { hintText } from "../model/sentences.js";
import { table, tableState } from "../model/table.js";
import { isTeaching, tipsAt } from "../model/tips.js";
import { speak } from "./sound.js";

/** @import { Advice, View } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "../model/log.js" */
/** @import { Session } from "../net/session.js" */

export const dropTips = () => table.set({ tips: [], comingTip: "" });

/** @param {View} scene @param {LogEvent} event It is beginning. */
export function noteEvent(scene, event) {
  if (!prefs.now.teach || !styleOf(scene).offersAdvice) return;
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

/** @param {Session} session @param {AbortSignal} signal */
export function startHold(session, signal) {
  const isReading = () =>
    isTeaching(table.now) || Boolean(table.now.slip) || sheets.now.open.length > 0;
  whenChanged(
    () => table.now.connection.view?.mode === "solo" && isReading(),
    (held) => session.hold(held),
    signal,
  );
}

/** @param {Advice} hint */
export function showHint(hint) {
  const { view } = tableState();
  if (hint.move !== view.move) return;
  table.set({ hint, choice: { rank: hint.rank, suit: hint.suit, target: hint.target } });
  moveFocus(".actions .primary");
  announce(hintText(view, hint));
  speak(hintText(view, hint), "hint");
}
