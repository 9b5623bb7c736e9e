// Which voice says which part of a sentence.

/** @typedef {{text: string, lang: string}} Segment */

/** Apple's joke and robot voices. WebKit lists them first, and marks every voice as the default. */
const NOVELTY =
  /eloquence|speech\.synthesis\.voice\.(?!Alex)|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

/** Other codes for the same speech, as devices and word lists give them. @type {Record<string, string>} */
const SAME_AS = { cmn: "zh", in: "id", iw: "he", no: "nb", tl: "fil" };

/** What a tag sounds like. The Chinese of Hong Kong and Macao is Cantonese. @param {string} tag */
function spokenLanguage(tag) {
  const [code, ...rest] = tag.toLowerCase().split(/[-_]/);
  const isCantonese = code === "zh" && rest.some((part) => ["yue", "hk", "mo"].includes(part));
  return isCantonese ? "yue" : (SAME_AS[code] ?? code);
}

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
      spokenLanguage(lang) === spokenLanguage(language) &&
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

/**
 * Cuts a sentence where its language changes.
 * @param {string} text
 * @param {string} lang
 * @param {Map<string, string>} foreign The language of each phrase that has its own.
 * @returns {Segment[]}
 */
export function segmentsOf(text, lang, foreign) {
  const patterns = [...foreign.keys()].map((one) => one.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pieces = foreign.size ? text.split(new RegExp(`(${patterns.join("|")})`)) : [text];
  return pieces
    .filter((piece) => foreign.has(piece) || /[\p{L}\p{N}]/u.test(piece))
    .map((piece) => ({
      text: piece.replace(/[\u2068\u2069]/g, ""),
      lang: foreign.get(piece) ?? lang,
    }));
}
