// Wording, in the reader's language. Each part brings its own words, from lang/.

import { slice } from "./state.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Messages */

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  ar: "العربية",
};

export const language = slice("language", { tag: "en", messages: /** @type {Messages} */ ({}) });

/** The first of these tags that we speak. @param {string[]} wanted */
export const languageFor = (wanted) =>
  wanted.map((tag) => tag.split("-")[0]).find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";

export const direction = () => (language.now.tag === "ar" ? "rtl" : "ltr");

/**
 * Intl's formatters are slow to make, and a table is drawn often.
 * @template F
 * @param {new (tag: string) => F} Formatter
 * @returns {() => F}
 */
function forEachLanguage(Formatter) {
  /** @type {Record<string, F>} */
  const made = {};
  return () => {
    const { tag } = language.now;
    made[tag] ??= new Formatter(tag);
    return made[tag];
  };
}
const plurals = forEachLanguage(Intl.PluralRules);
const lists = forEachLanguage(Intl.ListFormat);

/** @param {string} key */
export const hasMessage = (key) => key in language.now.messages;

/**
 * `{name}` in a message is replaced by `values.name`; `values.count` picks the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = language.now.messages[key];
  if (message === undefined) throw new Error(`No message for ${key}`);
  const text =
    typeof message === "string"
      ? message
      : (message[plurals().select(Number(values.count))] ?? message.other ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** The message for a refusal's code. @param {string} code */
export const errorText = (code) => t(hasMessage(`error.${code}`) ? `error.${code}` : "error.other");

/** Fence a name in, so that its writing direction cannot reorder a sentence. @param {string} name */
export function isolate(name) {
  const harmless = direction() === "ltr" && /^[ -~]*$/.test(name);
  return harmless ? name : `\u2068${name}\u2069`;
}

/** "a, b and c". @param {string[]} items */
export const listOf = (items) => lists().format(items);
