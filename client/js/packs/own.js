// A pack of someone's own words: made from a list, kept on this device, or carried in a link.
// In a link it travels after the #, so no server sees it until someone plays.

import { ALL_KINDS, kindOf, withKind } from "../cards/kinds.js";
import { asList, asObject, load, save } from "../shell/device/storage.js";
import { RANKS, RULES, SMALLEST_PACK } from "../shell/lib/protocol.js";
import { isSamePack } from "./choices.js";
import { arePlayable, clipped, mostSets, sharedWord, tidy } from "./lines.js";
import { noteOldVersion } from "./revisions.js";

/** @import { HouseRules } from "../shell/lib/protocol.js" */
/** @import { PackChoice } from "./choices.js" */

/** Asking card by card is slow: with 13 sets it takes some 250 asks. */
const USUAL_SETS_BY_CARD = 7;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

/** Those with a lot for each word of a line. @param {string[][]} words */
export const kindsFor = (words) => ALL_KINDS.filter(({ lots }) => lots.length === words[0].length);

/** @param {string[][]} words */
export const setCountsFor = (words) =>
  Array.from({ length: mostSets(words) + 1 }, (_, sets) => sets).slice(SMALLEST_PACK);

/** Each column's speech language, or "" for the player's own. @param {string[][]} words @param {{lang?: unknown, langs?: unknown}} pack @returns {string[]} */
export const languagesOf = (words, { lang, langs }) =>
  words[0]
    .map((_, column) => asList(langs)[column] ?? lang)
    .map((tag) => (typeof tag === "string" && LANGUAGE_TAG.test(tag) ? tag : ""));

/**
 * An option that does not suit the words gives way to the usual.
 * @param {string[][]} words With no fault.
 * @param {{title?: unknown, lang?: unknown, langs?: unknown, sets?: unknown, rules: HouseRules}} options
 * @returns {PackChoice}
 */
export function ownPack(words, { title, sets, rules, ...spoken }) {
  const [kinds, counts] = [kindsFor(words), setCountsFor(words)];
  const kind = kinds.find((one) => one === kindOf(rules)) ?? kinds[0];
  const usual = Math.min(Math.max(...counts), kind.namesCard ? USUAL_SETS_BY_CARD : RANKS.length);
  const name = typeof title === "string" && clipped(tidy(title));
  const langs = languagesOf(words, spoken);
  return {
    pack: {
      art: "words",
      sets: counts.find((count) => count === sets) ?? usual,
      words,
      ...(name && { title: name }),
      ...(new Set(langs).size > 1 ? { langs } : langs[0] && { lang: langs[0] }),
    },
    rules: withKind(rules, kind),
  };
}

/** Those that are on, and Recall if it was switched off. @param {unknown} rules @returns {HouseRules} */
export const knownRules = (rules) => ({
  ...Object.fromEntries(
    RULES.filter((rule) => asObject(rules)[rule] === true).map((rule) => [rule, true]),
  ),
  ...(asObject(rules).recall === false && { recall: false }),
});

/** Recall is on for such a pack unless it says otherwise. @param {PackChoice} choice @param {boolean} isOn @returns {PackChoice} */
export const withRecall = ({ pack, rules: { recall: _, ...rules } }, isOn) => ({
  pack,
  rules: isOn ? rules : { ...rules, recall: false },
});

/** Undefined if it is damaged. @param {unknown} value */
export function checkedPack(value) {
  const { pack: stored, rules } = asObject(value);
  const pack = asObject(stored);
  const words = asList(pack.words).map((line) =>
    asList(line).map((word) => (typeof word === "string" ? tidy(word) : "")),
  );
  return arePlayable(words) ? ownPack(words, { ...pack, rules: knownRules(rules) }) : undefined;
}

/** Format 2 added a language for each column, and lines that share a word. */
const PACK_FORMAT = 2;

/** The oldest format that holds these packs. @param {PackChoice[]} choices */
export function formatFor(choices) {
  /** @param {PackChoice} choice */
  const isNewer = ({ pack: { langs, words = [] } }) =>
    langs || words.some((line, at) => words.slice(at + 1).some((one) => sharedWord(line, one)));
  return choices.some(isNewer) ? PACK_FORMAT : 1;
}

/**
 * @typedef {object} Kept
 * @property {string} id Stays the same through every edit.
 * @property {PackChoice} choice
 * @property {unknown} [source] The list as it was typed, for the editor.
 */

/** Checking every pack is slow, and the gallery is drawn at each key. @type {{stored: string, all: Kept[]}} */
let lastRead = { stored: "", all: [] };

function allKept() {
  const list = asList(load("packs").list);
  const stored = JSON.stringify(list);
  if (stored === lastRead.stored) return lastRead.all;
  const all = list.flatMap((one, at) => {
    const choice = checkedPack(one);
    // One stored without an id is known by its place, which the next change writes down.
    return choice ? [{ id: String(one.id ?? at), choice, source: one.source }] : [];
  });
  lastRead = { stored, all };
  return all;
}

/** False if the browser would not. @param {Kept[]} all */
function store(all) {
  const list = all.map(({ choice, ...rest }) => ({ ...choice, ...rest }));
  return save("packs", { list, format: formatFor(list) });
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Newest first. */
export const keptPacks = () => allKept().map(({ choice }) => choice);

/** @param {Parameters<typeof isSamePack>[0]} choice */
export const keptAs = (choice) => allKept().find((kept) => isSamePack(kept.choice, choice));

/** As it now is, or undefined once it is deleted. @param {string} id */
export const keptPack = (id) => allKept().find((kept) => kept.id === id)?.choice;

/** @param {PackChoice} choice */
export const isKept = (choice) => keptAs(choice) !== undefined;

/** @param {PackChoice[]} choices */
const allBut = (...choices) =>
  allKept().filter((kept) => !choices.some((choice) => isSamePack(kept.choice, choice)));

/**
 * False if the browser would not store it, and then nothing has changed.
 * @param {PackChoice} choice
 * @param {PackChoice} [replaced] The kept pack of which it is an edit.
 * @param {unknown} [source]
 */
export function keepPack(choice, replaced = choice, source = keptAs(choice)?.source) {
  const [before, old] = [allKept(), keptAs(replaced)];
  if (store([{ id: old?.id ?? newId(), choice, source }, ...allBut(choice, replaced)])) {
    if (old && !isSamePack(choice, replaced)) noteOldVersion(old);
    return true;
  }
  // Or it would be listed as kept until the page closed.
  store(before);
  return false;
}

/** Keeps those that are new, after the rest, and returns how many were. @param {PackChoice[]} choices */
export function addPacks(choices) {
  const added = choices.filter(
    (choice, at) => !isKept(choice) && choices.findIndex((one) => isSamePack(one, choice)) === at,
  );
  store([...allKept(), ...added.map((choice) => ({ id: newId(), choice }))]);
  return added.length;
}

/** @param {PackChoice} choice */
export function discardPack(choice) {
  const old = keptAs(choice);
  store(allBut(choice));
  if (old) noteOldVersion(old);
}

/** Chat apps leave letters, digits, - and _ alone. @param {PackChoice} choice */
export function fragmentFor(choice) {
  const bytes = new TextEncoder().encode(JSON.stringify(choice));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#pack=${formatFor([choice])}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The pack, or why there is none. Whatever a sentence has added after it is ignored. @param {string} fragment */
export function packIn(fragment) {
  const [, format, code = ""] = /^#pack=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(format) > PACK_FORMAT) return "newer";
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return checkedPack(JSON.parse(new TextDecoder().decode(bytes))) ?? "damaged";
  } catch {
    return "damaged";
  }
}
