// A table for little ones: an ask is a card and then a face, and a tapped card says its name.

import { wordsFor } from "../cards/names.js";
import { packOf } from "../cards/pack.js";
import { prefs } from "../shell/device/prefs.js";
import { t } from "../shell/lib/i18n.js";
import { byKeyboard } from "../shell/ui/buttons.js";
import { moveFocus } from "../shell/ui/focus.js";
import { playTune, speak } from "../table/effects/sound.js";
import { askFrom, stillValid } from "../table/model/choice.js";
import { askWords } from "../table/model/sentences.js";
import { mayAsk, table } from "../table/model/table.js";
import { closeLock, lock, lockButton } from "./lock.js";
import { suggestion } from "./suggestion.js";

/** @import { TableState } from "../table/model/table.js" */
/** @import { Controls, TableMode } from "../table/ui/game.js" */

/** Where an ask must name one card of the set, that is chosen for the child. @param {TableState} state */
function choiceOf(state) {
  const { rank } = stillValid(state.scene, state.choice);
  return { rank, suit: rank && suggestion(state)?.suit };
}

/** @param {TableState} state */
export function littlePrompt(state) {
  const { rank, suit } = choiceOf(state);
  return rank ? t("little.seat", askWords(state.scene, { rank, suit })) : t("little.rank");
}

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
  actions: () => [],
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
      playTune("pick");
      speak(t("little.name", wordsFor(packOf(state.scene), rank)), true);
      controls.pickRank(state, rank, event);
    },
  },
});
