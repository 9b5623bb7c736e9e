// The kinds of book. All that differs between them follows from the server's KINDS, here.

import { rankOf, suitOf } from "../shell/lib/cards.js";
import { hasMessage } from "../shell/lib/i18n.js";
import { KINDS } from "../shell/lib/protocol.js";

/** @import { Ask, HouseRules, Rule } from "../shell/lib/protocol.js" */

/**
 * @typedef {NonNullable<Ask["suit"]>} Suit
 *
 * @typedef {object} Kind
 * @property {string} name Also that of the house rule that chooses it, unless it is the usual.
 * @property {Suit[][]} lots A set is cut into lots by suit, and an ask is for one lot.
 * @property {number} need How many of each lot a book takes.
 * @property {boolean} cutsSets There is more than one lot.
 * @property {boolean} namesCard A lot is one card, so the asker has to say which.
 * @property {boolean} allowsRecall As in the server's `check_table`.
 */

/** @type {Kind[]} */
export const ALL_KINDS = Object.entries(KINDS).map(([name, { lots, need }]) => ({
  name,
  lots: /** @type {Suit[][]} */ (lots),
  need,
  cutsSets: lots.length > 1,
  namesCard: lots[0].length === 1,
  allowsRecall: name === "matches",
}));
const [USUAL, ...BY_RULE] = ALL_KINDS;

/** @param {HouseRules} rules */
export const kindOf = (rules) =>
  BY_RULE.find(({ name }) => rules[/** @type {Rule} */ (name)]) ?? USUAL;

/** The same house rules, for another kind of book. Recall goes unless that allows it. @param {HouseRules} rules @param {Kind} kind @returns {HouseRules} */
export const withKind = (rules, kind) => ({
  ...Object.fromEntries(
    Object.entries(rules).filter(([rule]) =>
      rule === "recall" ? kind.allowsRecall : !Object.hasOwn(KINDS, rule),
    ),
  ),
  ...(kind !== USUAL && { [kind.name]: true }),
});

/** The place of a suit's lot in its set. @param {Kind} kind @param {string} suit */
export const lotOf = ({ lots }, suit) => lots.findIndex((lot) => lot.some((one) => one === suit));

/** The lots of a set that a hand is short of, each by its first suit. @param {Kind} kind @param {string[]} hand @param {string} rank */
export function suitsWanted(kind, hand, rank) {
  const held = hand
    .filter((card) => rankOf(card) === rank)
    .map((card) => lotOf(kind, suitOf(card)));
  const isShort = (/** @type {number} */ lot) =>
    held.filter((one) => one === lot).length < kind.need;
  return kind.lots.flatMap(([suit], lot) => (isShort(lot) ? [suit] : []));
}

/** The lot that an ask is for: the one it names, or else the one that the hand lacks. @param {Kind} kind @param {string[]} hand @param {{rank: string, suit?: Suit}} ask */
export const suitAskedFor = (kind, hand, { rank, suit }) =>
  suit ?? suitsWanted(kind, hand, rank)[0];

/** What an ask proves its asker to hold: a lot, if there is only one that it can be. @param {Kind} kind @param {string} [asked] */
export const suitShownBy = (kind, asked) =>
  kind.lots.length === 2 && asked ? kind.lots[1 - lotOf(kind, asked)][0] : undefined;

/** One book, in two shares: what a hand holds, and what it then asks for. @param {Kind} kind @param {string} rank */
export function sampleBook({ lots, need, cutsSets }, rank) {
  const cards = lots.flatMap((lot) => lot.slice(0, need)).map((suit) => rank + suit);
  const cut = cutsSets ? -need : need / 2;
  return { held: cards.slice(0, cut), given: cards.slice(cut) };
}

/** A message may have a form for one kind, or for all that cut sets. @param {Kind} kind @param {string} key */
export function keyFor({ name, cutsSets }, key) {
  const forms = cutsSets ? [name, "cut"] : [name];
  return forms.map((form) => `${key}.${form}`).find(hasMessage) ?? key;
}
