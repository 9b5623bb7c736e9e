// A choice is a pack with the rules that it is played by. These are the ready-made ones.

import { kindOf, withKind } from "../cards/kinds.js";
import { CLASSIC_RULES } from "../shell/lib/options.js";

/** @import { Art, DealtPack, HouseRules } from "../shell/lib/protocol.js" */

/** @typedef {{pack: DealtPack & {art: Art}, rules: HouseRules}} PackChoice */

/** By the name of the message that describes each. @type {Record<string, PackChoice>} */
export const READY_MADE = {
  cards: { pack: { art: "cards", sets: 13 }, rules: CLASSIC_RULES },
  creatures: { pack: { art: "creatures", sets: 13 }, rules: { play_on: true } },
  short: { pack: { art: "cards", sets: 7 }, rules: { play_on: true } },
  families: { pack: { art: "families", sets: 7 }, rules: { families: true, play_on: true } },
  count: { pack: { art: "count", sets: 10 }, rules: { matches: true, play_on: true } },
  ten: { pack: { art: "ten", sets: 5 }, rules: { matches: true, play_on: true } },
};

/** Someone's own partners are there to be learnt, unless the pack says otherwise. @param {PackChoice} choice */
export const startsWithRecall = ({ pack, rules }) =>
  Boolean(pack.words) && kindOf(rules).allowsRecall && rules.recall !== false;

/** The rules of a table that takes up a choice: its other house rules stay. @param {HouseRules} rules @param {PackChoice} choice @returns {HouseRules} */
export const rulesAfter = ({ recall: _, ...rules }, choice) => ({
  ...withKind(rules, kindOf(choice.rules)),
  ...(choice.rules.play_on && { play_on: true }),
  ...(startsWithRecall(choice) && { recall: true }),
});

/** @param {{pack: Partial<DealtPack>, rules: HouseRules}} choice */
export const essenceOf = ({
  pack: { art = "cards", sets, words, title = "", lang = "", langs = [] },
  rules,
}) => JSON.stringify([art, sets, words, title, lang, langs, words && kindOf(rules).name]);

/** @param {Parameters<typeof essenceOf>[0]} one @param {Parameters<typeof essenceOf>[0]} other */
export const isSamePack = (one, other) => essenceOf(one) === essenceOf(other);
