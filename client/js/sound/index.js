// Tunes and speech. A table loads them for whoever listens.

import { pickVoice, segmentsOf } from "./speech.js";
import { playOn } from "./tunes.js";

export const tune = playOn;

/** @param {string} text @param {string} tag @param {{lang: string, phrases: string[]}} foreign */
export function say(text, tag, { lang, phrases }) {
  for (const segment of segmentsOf(text, phrases)) {
    const utterance = new SpeechSynthesisUtterance(segment.text.replace(/[\u2068\u2069]/g, ""));
    utterance.lang = segment.isForeign ? lang : tag;
    utterance.voice = pickVoice(speechSynthesis.getVoices(), utterance.lang, navigator.languages);
    speechSynthesis.speak(utterance);
  }
}
