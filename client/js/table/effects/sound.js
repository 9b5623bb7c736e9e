// What a table sounds like: its tunes, its speech, and the taps that let a browser make them.

import { quoted } from "../../cards/names.js";
import { isAudible, muteToggled, prefs } from "../../shell/device/prefs.js";
import { language, t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { whenChanged } from "../../shell/lib/state.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { announce } from "../../shell/ui/messages.js";
import { narrate } from "../model/sentences.js";
import { table } from "../model/table.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "../model/log.js" */

/** What may be heard now, and the changes that the toolbar's mute would make. */
export function audioNow() {
  const { sound, speech, littleSound: isOn } = prefs.now;
  return styleOf(table.now.connection.view).hasOwnSound
    ? { sound: isOn, speech: isOn, isOn, toggled: { littleSound: !isOn } }
    : { sound, speech, isOn: isAudible(prefs.now), toggled: muteToggled(prefs.now) };
}

/** A control marked `data-sounds` leads to a table for little ones. @param {Event} event */
const leadsToSound = ({ target }) =>
  prefs.now.littleSound && target instanceof Element && target.closest("[data-sounds]") !== null;

/** @type {Promise<any> | undefined} */
let loading;

/** A game goes on in silence if that part does not come. @param {(sound: any) => void} use */
function withSound(use) {
  loading ??= loadPart("sound");
  loading.then(use, codeOf);
}

/** @type {AudioContext | undefined} */
let audio;

// Browsers let sound start only from a tap or a key, and iOS suspends it again after a call.
function unlockTunes() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}
for (const gesture of ["click", "keydown"])
  addEventListener(gesture, (event) => (audioNow().sound || leadsToSound(event)) && unlockTunes());
whenChanged(
  () => audioNow().sound,
  (isOn) => isOn && unlockTunes(),
);

/** @param {string} name */
export function playTune(name) {
  if (audioNow().sound && audio?.state === "running")
    withSound(({ playOn }) => playOn(audio, name));
}

const canSpeak = "speechSynthesis" in window;

/** @param {string} text @param {boolean} [interrupting] Drop what has not been said yet. */
export function speak(text, interrupting) {
  if (!canSpeak || !audioNow().speech) return;
  const { lang = "", langs = [], words = [] } = table.now.scene?.pack ?? {};
  const tags = words.flatMap((line) => line.map((word, at) => [quoted(word), langs[at] || lang]));
  withSound(({ say }) => {
    if (interrupting) speechSynthesis.cancel();
    say(text, language.now.tag, Object.fromEntries(tags.filter(([, tag]) => tag)));
  });
}

// iOS stays silent until something has been spoken from within a tap.
/** @param {Event} event */
function unlockSpeech(event) {
  if (!canSpeak || !(audioNow().speech || leadsToSound(event))) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  removeEventListener("click", unlockSpeech);
}
addEventListener("click", unlockSpeech);

whenChanged(
  () => audioNow().speech,
  (isOn) => canSpeak && !isOn && speechSynthesis.cancel(),
);

/** Tells an event to a screen reader, by a tune and by voice. @param {View} scene @param {LogEvent} event */
export function tell(scene, event) {
  if (event.type === "turn" && event.seat !== scene.you) return;
  const text = narrate(scene, event);
  announce(text);
  playTune(event.type === "draw" && event.lucky ? "lucky" : event.type);
  const isOwnCatch = event.type === "draw" && event.card && event.place !== undefined;
  if (styleOf(scene).spoken.includes(event.type) || isOwnCatch)
    speak(event.type === "go_fish" ? t("bubble.go_fish") : text, event.type === "ask");
}
