// What a table sounds like: its tunes, its speech, and the taps that let a browser make them.

import { quoted } from "../../cards/names.js";
import { isAudible, muteToggled, prefs } from "../../shell/device/prefs.js";
import { language } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { whenChanged } from "../../shell/lib/state.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { announce } from "../../shell/ui/messages.js";
import { isOverheard } from "../model/hands-on.js";
import { narrate, spokenText } from "../model/sentences.js";
import { table } from "../model/table.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { LineType } from "../../sound/queue.js" */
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

function unlockTunes() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

let isSpeechUnlocked = false;

function unlockSpeech() {
  const engine = window.speechSynthesis;
  if (engine && !isSpeechUnlocked && !engine.speaking) {
    const nothing = new SpeechSynthesisUtterance("");
    nothing.onend = () => {
      isSpeechUnlocked = true;
    };
    engine.speak(nothing);
  }
  withSound(({ retry }) => retry());
}

/** An iPhone's silent switch mutes a page, unless its sound is "playback". @param {boolean} isOn */
function claimSpeaker(isOn) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = isOn ? "playback" : "auto";
}

/** Browsers let sound start only from a gesture, and iOS stops it after a call. @param {Event} event */
function unlock(event) {
  const { sound, speech } = leadsToSound(event) ? { sound: true, speech: true } : audioNow();
  claimSpeaker(sound || speech);
  if (sound) unlockTunes();
  if (speech) unlockSpeech();
}
// A drag ends with no click.
for (const gesture of ["click", "keydown", "mouseup", "touchend"])
  addEventListener(gesture, unlock);

whenChanged(() => audioNow().isOn, claimSpeaker);
whenChanged(
  () => audioNow().sound,
  (isOn) => isOn && unlockTunes(),
);
whenChanged(
  () => audioNow().speech && language.now.tag,
  (tag) => (tag ? withSound(({ checkVoice }) => checkVoice(tag)) : hush()),
);

/** @param {string} name */
export function playTune(name) {
  if (audioNow().sound && audio?.state === "running")
    withSound(({ playOn }) => playOn(audio, name));
}

/** @param {string} text @param {LineType} [type] */
export function speak(text, type = "tip") {
  const { scene } = table.now;
  const isAboutHand = type === "name" || type === "hint";
  if (!audioNow().speech || (isAboutHand && scene && isOverheard(scene))) return;
  const { lang = "", langs = [], words = [] } = scene?.pack ?? {};
  const foreign = new Map();
  for (const [column, word] of words.flatMap((line) => [...line.entries()]))
    if (langs[column] || lang) foreign.set(quoted(word), langs[column] || lang);
  withSound(({ say }) => say(type, text, language.now.tag, foreign));
}

/** Stops what is no longer true. @param {LineType[]} [types] All, unless given. */
export function hush(types) {
  if (loading) withSound(({ withdraw }) => withdraw(types));
}

/** Tells an event to a screen reader, by a tune and by voice. @param {View} scene @param {LogEvent} event */
export function tell(scene, event) {
  if (event.type === "turn" && event.seat !== scene.you) return;
  announce(narrate(scene, event));
  playTune(event.type === "draw" && event.lucky ? "lucky" : event.type);
  const isOwnCatch = event.type === "draw" && event.card && event.place !== undefined;
  const isSayable = isOwnCatch && (event.lucky || !isOverheard(scene));
  if (styleOf(scene).spoken.includes(event.type) || isSayable)
    speak(spokenText(scene, event), event.type === "ask" ? "ask" : "news");
}
