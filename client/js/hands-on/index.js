// Hands-on play: answering and fishing for oneself, and the table for little ones.

import { t } from "../shell/lib/i18n.js";
import { styleOf } from "../shell/lib/play-style.js";
import { whenChanged } from "../shell/lib/state.js";
import { moveFocus } from "../shell/ui/focus.js";
import { announce } from "../shell/ui/messages.js";
import { guardBack } from "../shell/ui/navigation.js";
import { handsOnPart } from "../table/effects/hands-on.js";
import { tableState } from "../table/model/table.js";
import { answering, forgetTries, tries } from "./answer.js";
import { questionOf } from "./cues.js";
import { fishing } from "./fishing.js";
import { forLittleOnes, withSpokenCards } from "./little-ones.js";
import { closeLock, refusesBack } from "./lock.js";
import { startPointer } from "./pointer.js";
import { stepOf } from "./steps.js";

/** @import { TableState } from "../table/model/table.js" */
/** @import { TableMode } from "../table/ui/game.js" */

/** @param {TableMode} mode @param {TableState} state @param {boolean} isHelped */
function withStep(mode, state, isHelped) {
  const step = stepOf(state);
  if (step === "answer") return answering(mode, state, isHelped);
  return step === "draw" ? fishing(mode, state) : mode;
}

/** @param {TableMode} mode @param {TableState} state @returns {TableMode} */
export const decorate = (mode, state) =>
  styleOf(state.view).isGuided
    ? withSpokenCards(withStep(forLittleOnes(mode), state, true))
    : withStep(mode, state, tries.now.isHelped);

/** The focus goes to the same place whatever the answer is. @param {TableState} state */
function begin(state) {
  const isAnswer = stepOf(state) === "answer";
  // Little ones are told by the pointer.
  if (!styleOf(state.view).isGuided)
    announce(isAnswer ? `${questionOf(state)} ${t("hands.choose")}` : t("hands.fish"));
  // After the pond has been measured, which decides the card that is in its middle.
  queueMicrotask(() => moveFocus(isAnswer ? ".group" : '.catch[tabindex="0"]'));
}

/** @param {AbortSignal} signal */
export function start(signal) {
  function awaited() {
    const state = tableState();
    const step = handsOnPart.now.part && stepOf(state);
    return step && `${step} ${state.view.move}`;
  }
  whenChanged(
    awaited,
    (step) => {
      forgetTries();
      if (step) begin(tableState());
    },
    signal,
  );
  closeLock();
  guardBack(refusesBack);
  startPointer(signal);
}
