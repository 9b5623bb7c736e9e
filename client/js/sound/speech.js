// Speaks with this device's own voices alone, and tells the grown-up when it has none.

import { language, t } from "../shell/lib/i18n.js";
import { sleep } from "../shell/lib/time.js";
import { toast } from "../shell/ui/messages.js";
import { silence } from "../shell/ui/settings.js";
import { SpeechQueue } from "./queue.js";
import { pickVoice, segmentsOf } from "./voices.js";

/** @import { LineType } from "./queue.js" */
/** @import { Segment } from "./voices.js" */

/** A browser lists its voices some time after it is first asked for them. */
const VOICES_MS = 3000;

/** Android's WebView has none. @type {SpeechSynthesis | undefined} */
const engine = window.speechSynthesis;
/** The languages whose silence has been explained. @type {Set<string>} */
const explained = new Set();

/** @param {string} lang */
function reasonFor(lang) {
  if (!engine) return t("speech.noEngine");
  const names = new Intl.DisplayNames(language.now.tag, { type: "language" });
  return t("speech.noVoice", { language: names.of(lang.split("-")[0]) ?? lang });
}

/** @param {string} lang */
const localVoice = (lang) => pickVoice(engine?.getVoices() ?? [], lang, navigator.languages);

/** @param {string} lang */
function voiceFor(lang) {
  const voice = localVoice(lang);
  if (!voice && !explained.has(lang)) {
    explained.add(lang);
    toast(reasonFor(lang));
    silence.set({ reason: () => (localVoice(lang) ? "" : reasonFor(lang)) });
  }
  return voice;
}

/** With no voice named, Chromium would take any, and may send the text to a service. @param {Segment} segment */
function utter({ text, lang }) {
  const voice = voiceFor(lang);
  return voice ? Object.assign(new SpeechSynthesisUtterance(text), { lang, voice }) : undefined;
}

const queue = engine && new SpeechQueue(engine, utter);

/** @type {Promise<unknown> | undefined} */
let listing;

/** Calls are carried out in their order. @param {() => unknown} action */
function onceListed(action) {
  listing ??= new Promise((resolve) => {
    if (!engine) return resolve(undefined);
    const check = () => engine.getVoices().length && resolve(undefined);
    // Not addEventListener, which the engine has only from Safari 16.
    engine.onvoiceschanged = () => {
      check();
      retry();
    };
    check();
    sleep(VOICES_MS).then(resolve);
  });
  listing.then(action);
}

/** @param {LineType} type @param {string} text @param {string} lang @param {Map<string, string>} foreign */
export const say = (type, text, lang, foreign) =>
  onceListed(() => (queue ? queue.add(type, segmentsOf(text, lang, foreign)) : voiceFor(lang)));

/** @param {LineType[]} [types] */
export const withdraw = (types) => listing?.then(() => queue?.withdraw(types));

export const retry = () => queue?.retry();

/** Explains at once if this language cannot be spoken. @param {string} lang */
export const checkVoice = (lang) => onceListed(() => voiceFor(lang));
