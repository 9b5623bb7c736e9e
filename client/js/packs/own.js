// A pack of someone's own words: made from a list, kept on this device, or carried in a link.
// In a link it travels after the #, so no server sees it until someone plays.

import { ALL_KINDS, kindOf, withKind } from "../cards/kinds.js";
import { asList, asObject, isUnsaved, load, save } from "../shell/device/storage.js";
import { RANKS, RULES, SMALLEST_PACK } from "../shell/lib/protocol.js";
import { isSamePack } from "./choices.js";
import { clipped, faultIn, tidy } from "./lines.js";

/** @import { HouseRules } from "../shell/lib/protocol.js" */
/** @import { PackChoice } from "./choices.js" */

/** Asking card by card is slow: with 13 sets it takes some 250 asks. */
const USUAL_SETS_BY_CARD = 7;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

/** Those with a lot for each word of a line. @param {string[][]} words */
export const kindsFor = (words) => ALL_KINDS.filter(({ lots }) => lots.length === words[0].length);

/** @param {string[][]} words */
export const setCountsFor = (words) =>
  RANKS.map((_, index) => index + 1).filter(
    (sets) => sets >= SMALLEST_PACK && sets <= words.length,
  );

/**
 * An option that does not suit the words gives way to the usual.
 * @param {string[][]} words With no fault.
 * @param {{title?: unknown, lang?: unknown, sets?: unknown, rules: HouseRules}} options
 * @returns {PackChoice}
 */
export function ownPack(words, { title, lang, sets, rules }) {
  const [kinds, counts] = [kindsFor(words), setCountsFor(words)];
  const kind = kinds.find((one) => one === kindOf(rules)) ?? kinds[0];
  const usual = Math.min(words.length, kind.namesCard ? USUAL_SETS_BY_CARD : RANKS.length);
  const name = typeof title === "string" && clipped(tidy(title));
  return {
    pack: {
      art: "words",
      sets: counts.find((count) => count === sets) ?? usual,
      words,
      ...(name && { title: name }),
      ...(typeof lang === "string" && LANGUAGE_TAG.test(lang) && { lang }),
    },
    rules: withKind(rules, kind),
  };
}

/** Undefined if it is damaged. @param {unknown} value */
export function checkedPack(value) {
  const [pack, rules] = [asObject(asObject(value).pack), asObject(asObject(value).rules)];
  const words = asList(pack.words).map((line) =>
    asList(line).map((word) => (typeof word === "string" ? tidy(word) : "")),
  );
  const rows = words.map((line, index) => ({ number: index + 1, words: line }));
  if (faultIn(rows) || words.flat().includes("")) return undefined;
  const known = RULES.filter((rule) => rules[rule] === true).map((rule) => [rule, true]);
  return ownPack(words, { ...pack, rules: Object.fromEntries(known) });
}

/** Newest first. */
export const keptPacks = () => asList(load("packs").list).flatMap((one) => checkedPack(one) ?? []);

/** @param {PackChoice} choice */
export const isKept = (choice) => keptPacks().some((kept) => isSamePack(kept, choice));

/** @param {PackChoice} choice */
const allBut = (choice) => keptPacks().filter((kept) => !isSamePack(kept, choice));

/**
 * False if the browser would not store it, and then nothing has changed.
 * @param {PackChoice} choice
 * @param {PackChoice} [replaced] The kept pack of which it is an edit.
 */
export function keepPack(choice, replaced = choice) {
  const before = keptPacks();
  const others = allBut(choice).filter((kept) => !isSamePack(kept, replaced));
  save("packs", { list: [choice, ...others] });
  if (!isUnsaved("packs")) return true;
  // Or it would be listed as kept until the page closed.
  save("packs", { list: before });
  return false;
}

/** @param {PackChoice} choice */
export const discardPack = (choice) => save("packs", { list: allBut(choice) });

const FORMAT = 1;

/** Chat apps leave letters, digits, - and _ alone. @param {PackChoice} choice */
export function fragmentFor(choice) {
  const bytes = new TextEncoder().encode(JSON.stringify(choice));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#pack=${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The pack, or why there is none. Whatever a sentence has added after it is ignored. @param {string} fragment */
export function packIn(fragment) {
  const [, format, code = ""] = /^#pack=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(format) > FORMAT) return "newer";
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return checkedPack(JSON.parse(new TextDecoder().decode(bytes))) ?? "damaged";
  } catch {
    return "damaged";
  }
}
