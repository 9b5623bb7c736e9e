// Reads asks aloud, for players who cannot read yet.

import { prefs } from "./prefs.js";

export const canSpeak = "speechSynthesis" in window;

/** @param {string} text @param {boolean} [interrupting] Drop what has not been said yet. */
export function speak(text, interrupting) {
  if (!canSpeak || !prefs.speech) return;
  const { lang } = document.documentElement;
  const utterance = new SpeechSynthesisUtterance(text.replace(/[\u2068\u2069]/g, ""));
  utterance.lang = lang;
  // A voice on the device keeps the players' names from going to a speech service.
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(lang));
  utterance.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
  if (interrupting) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

// iOS stays silent until something has been spoken from within a tap.
function unlock() {
  if (!prefs.speech) return;
  speak("");
  removeEventListener("click", unlock);
}
addEventListener("click", unlock);
