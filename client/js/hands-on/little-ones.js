// A table for little ones: an ask is a card and then a face, and a tapped card says its name.

import { wordsFor } from "../cards/names.js";
import { packOf } from "../cards/pack.js";
import { prefs } from "../shell/device/prefs.js";
import { t } from "../shell/lib/i18n.js";
import { byKeyboard } from "../shell/ui/buttons.js";
import { moveFocus } from "../shell/ui/focus.js";
import { playTune, speak } from "../table/effects/sound.js";
import { askFrom } from "../table/model/choice.js";
import { mayAsk, table } from "../table/model/table.js";
import { choiceOf, littlePrompt } from "./cues.js";
import { closeLock, lock, lockButton } from "./lock.js";
import { stepOf } from "./steps.js";
import { waitingSign } from "./waiting-sign.js";

/** @import { Controls, TableMode } from "../table/ui/game.js" */

/** @param {TableMode} mode @returns {Controls} */
const asking = ({ session, controls }) => ({
  pickRank(state, rank, event) {
    if (!mayAsk(state)) return;
    table.set({ choice: { rank } });
    if (byKeyboard(event)) moveFocus("button.player[aria-disabled=false]");
  },
  pickSeat(state, target, event) {
    const ask = mayAsk(state) && askFrom(state.scene, { ...choiceOf(state), target });
    if (!ask) return;
    session.ask(ask);
    table.set({ choice: {} });
    closeLock();
    if (byKeyboard(event)) moveFocus(".group");
  },
  drag: (state, ...rest) => mayAsk(state) && controls.drag(state, ...rest),
  rankMarks: controls.rankMarks,
  actions: (state) => [waitingSign(state)],
  prompt: littlePrompt,
});

/** @param {TableMode} mode @returns {TableMode} */
export const forLittleOnes = (mode) => ({
  ...mode,
  controls: asking(mode),
  lock: prefs.now.littleLock && !lock.now.isOpen && lockButton(),
});

/** @param {TableMode} mode @returns {TableMode} */
export const withSpokenCards = ({ controls, ...mode }) => ({
  ...mode,
  controls: {
    ...controls,
    pickRank(state, rank, event) {
      // A wrong card must sound like a wrong "Go fish!", or the asker would hear which it was.
      if (stepOf(state) !== "answer") playTune("pick");
      speak(t("little.name", wordsFor(packOf(state.scene), rank)), "name");
      controls.pickRank(state, rank, event);
    },
  },
});
