// Wording, in the reader's language. A language is one file in lang/, loaded when chosen.

import { prefs } from "./prefs.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Messages */

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  ar: "العربية",
};

/** @type {Messages} */
let messages = {};
let plurals = new Intl.PluralRules("en");

export async function loadLanguage() {
  const wanted = [prefs.language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  const language = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  messages = (await import(`../lang/${language}.js`)).default;
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
  document.documentElement.dir = language === "ar" ? "rtl" : "ltr";
}

/**
 * `{name}` in a message is replaced by `values.name`; `values.count` picks the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = messages[key];
  if (message === undefined) throw new Error(`No message for ${key}`);
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** The message for a server's error code. @param {string} code */
export const errorText = (code) => t(`error.${code}` in messages ? `error.${code}` : "error.other");

/** Fence a name in, so that its writing direction cannot reorder a sentence. @param {string} name */
export function isolate(name) {
  const harmless = document.documentElement.dir === "ltr" && /^[ -~]*$/.test(name);
  return harmless ? name : `\u2068${name}\u2069`;
}

/** "a, b and c". @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);
