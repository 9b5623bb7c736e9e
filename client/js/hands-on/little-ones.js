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

/** @import { Seen } from "../table/model/table.js" */
/** @import { Controls, Venue } from "../table/ui/game.js" */

/** @param {Seen} seen */
export function littlePrompt({ scene, choice }) {
  const { rank } = stillValid(scene, choice);
  return rank ? t("little.seat", askWords(scene, { rank })) : t("little.rank");
}

/** @param {Venue} venue @returns {Controls} */
const asking = ({ session, controls }) => ({
  pickRank(seen, rank, event) {
    if (!mayAsk(seen)) return;
    table.set({ choice: { rank } });
    if (byKeyboard(event)) moveFocus("button.player[aria-disabled=false]");
  },
  pickSeat(seen, target, event) {
    const ask = mayAsk(seen) && askFrom(seen.scene, { ...seen.choice, target });
    if (!ask) return;
    session.ask(ask);
    table.set({ choice: {} });
    closeLock();
    if (byKeyboard(event)) moveFocus(".group");
  },
  drag: (seen, ...rest) => mayAsk(seen) && controls.drag(seen, ...rest),
  rankMarks: controls.rankMarks,
  actions: () => [],
  prompt: littlePrompt,
});

/** @param {Venue} venue @returns {Venue} */
export const forLittleOnes = (venue) => ({
  ...venue,
  controls: asking(venue),
  lock: prefs.now.littleLock && !lock.now.isOpen && lockButton(),
});

/** @param {Venue} venue @returns {Venue} */
export const withSpokenCards = ({ controls, ...venue }) => ({
  ...venue,
  controls: {
    ...controls,
    pickRank(seen, rank, event) {
      playTune("pick");
      speak(t("little.name", wordsFor(packOf(seen.scene), rank)), true);
      controls.pickRank(seen, rank, event);
    },
  },
});
