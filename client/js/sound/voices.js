// Speaks a sentence, in the right voice for each of its languages.

/** Apple's joke and robot voices. WebKit lists them first, and marks every voice as the default. */
const NOVELTY =
  /eloquence|speech\.synthesis\.voice\.(?!Alex)|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

/**
 * @template {Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">} V
 * @param {V[]} voices
 * @param {string} language
 * @param {readonly string[]} accents The browser's own tags, such as en-GB.
 */
export function pickVoice(voices, language, accents) {
  const usable = voices.filter(
    // A voice on the device keeps the players' names from going to a speech service.
    ({ name, voiceURI, lang, localService }) =>
      localService &&
      lang.split(/[-_]/)[0] === language.split("-")[0] &&
      !NOVELTY.test(voiceURI) &&
      !NOVELTY.test(name),
  );
  /** @param {V} voice */
  const worth = (voice) =>
    2 * Number(voice.default) +
    Number(accents.includes(voice.lang)) +
    4 * Number(voice.lang === language);
  return usable.sort((a, b) => worth(b) - worth(a))[0] ?? null;
}

/** Cuts a sentence where its language changes. @param {string} text @param {string[]} foreign The phrases in the other one. */
export function segmentsOf(text, foreign) {
  const patterns = foreign.map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pieces = foreign.length ? text.split(new RegExp(`(${patterns.join("|")})`)) : [text];
  return pieces
    .map((piece, place) => ({ text: piece, isForeign: place % 2 === 1 }))
    .filter((piece) => pieces.length === 1 || piece.isForeign || /[\p{L}\p{N}]/u.test(piece.text));
}

/** @param {string} text @param {string} tag @param {Record<string, string>} foreign Phrases, each with its own language. */
export function say(text, tag, foreign) {
  for (const segment of segmentsOf(text, Object.keys(foreign))) {
    const utterance = new SpeechSynthesisUtterance(segment.text.replace(/[\u2068\u2069]/g, ""));
    utterance.lang = segment.isForeign ? foreign[segment.text] : tag;
    utterance.voice = pickVoice(speechSynthesis.getVoices(), utterance.lang, navigator.languages);
    speechSynthesis.speak(utterance);
  }
}
