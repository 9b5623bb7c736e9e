// Hands-on play: answering and fishing for oneself, and the table for little ones.

import { t } from "../shell/lib/i18n.js";
import { isForLittleOnes } from "../shell/lib/options.js";
import { whenChanged } from "../shell/lib/state.js";
import { moveFocus } from "../shell/ui/focus.js";
import { announce } from "../shell/ui/messages.js";
import { guardBack } from "../shell/ui/navigation.js";
import { hands } from "../table/effects/hands-on.js";
import { seenTable } from "../table/model/table.js";
import { answering, forgetTries, questionOf, tries } from "./answer.js";
import { fishing } from "./fishing.js";
import { forLittleOnes, withSpokenCards } from "./little-ones.js";
import { closeLock, refusesBack } from "./lock.js";
import { cueNow, startPointer } from "./pointer.js";
import { stepOf } from "./steps.js";

/** @import { Seen } from "../table/model/table.js" */
/** @import { Venue } from "../table/ui/game.js" */

/** @param {Venue} venue @param {Seen} seen @param {boolean} isHelped */
function withStep(venue, seen, isHelped) {
  const step = stepOf(seen);
  if (step === "answer") return answering(venue, seen, isHelped);
  return step === "draw" ? fishing(venue, seen) : venue;
}

/** @param {Venue} venue @param {Seen} seen @returns {Venue} */
export const dress = (venue, seen) =>
  isForLittleOnes(seen.view.options)
    ? withSpokenCards(withStep(forLittleOnes(venue), seen, true))
    : withStep(venue, seen, tries.now.isHelped);

/** The focus goes to the same place whatever the answer is. @param {Seen} seen */
function begin(seen) {
  const isAnswer = stepOf(seen) === "answer";
  // Little ones are told by the pointer.
  if (!isForLittleOnes(seen.view.options)) announce(isAnswer ? questionOf(seen) : t("hands.fish"));
  // After the pond has been measured, which decides the card that is in its middle.
  queueMicrotask(() => moveFocus(isAnswer ? ".group" : '.catch[tabindex="0"]'));
}

/** @param {AbortSignal} signal */
export function start(signal) {
  function awaited() {
    const seen = seenTable();
    const step = hands.now.part && stepOf(seen);
    return step && `${step} ${seen.view.move}`;
  }
  whenChanged(
    awaited,
    (step) => {
      forgetTries();
      if (step) begin(seenTable());
    },
    signal,
  );
  closeLock();
  guardBack(refusesBack);
  startPointer(cueNow, signal);
}
