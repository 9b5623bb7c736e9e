// Reads asks aloud, for players who cannot read yet.

import { quoted } from "../../cards/names.js";
import { language } from "../../shell/lib/i18n.js";
import { whenChanged } from "../../shell/lib/state.js";
import { table } from "../model/table.js";
import { hearing, leadsToSound, withSound } from "./hearing.js";

const canSpeak = "speechSynthesis" in window;

/** @param {string} text @param {boolean} [interrupting] Drop what has not been said yet. */
export function speak(text, interrupting) {
  if (!canSpeak || !hearing().speech) return;
  const { lang = "", words = [] } = table.now.scene?.pack ?? {};
  withSound(({ say }) => {
    if (interrupting) speechSynthesis.cancel();
    say(text, language.now.tag, { lang, phrases: lang ? words.flat().map(quoted) : [] });
  });
}

// iOS stays silent until something has been spoken from within a tap.
/** @param {Event} event */
function unlock(event) {
  if (!canSpeak || !(hearing().speech || leadsToSound(event))) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  removeEventListener("click", unlock);
}
addEventListener("click", unlock);

whenChanged(
  () => hearing().speech,
  (isOn) => canSpeak && !isOn && speechSynthesis.cancel(),
);
