// The pages' own defaults for a table.

import { KINDS, RULES } from "./protocol.js";

/** @import { HouseRules, Rule } from "./protocol.js" */

export const COMPUTER_COUNTS = [1, 2, 3];

/** A kind of book that cuts its sets comes with a pack, as Recall does. @param {string} rule */
const isSwitch = (rule) => rule !== "recall" && (KINDS[rule]?.lots.length ?? 1) === 1;

/** The commonest first. */
export const LISTED_RULES = /** @type {Rule[]} */ ([
  ...new Set(["pairs", "play_on", ...RULES.filter(isSwitch)]),
]);

/** Two kinds of book exclude each other, and the pack's comes first. @param {HouseRules} rules */
export function switchesFor(rules) {
  const isKindFixed = RULES.some((rule) => rules[rule] && !isSwitch(rule));
  return LISTED_RULES.filter((rule) => !(isKindFixed && rule in KINDS));
}

/** @type {HouseRules} */
export const CLASSIC_RULES = { end_when_nobody_to_ask: true };
/** @type {HouseRules} */
export const FRIENDS_RULES = { play_on: true };

/** @param {HouseRules} one @param {HouseRules} other */
export const sameRules = (one, other) => RULES.every((rule) => !one[rule] === !other[rule]);

export const LITTLE_ONES = /** @type {const} */ ({
  level: "easy",
  pace: "relaxed",
  rules: { pairs: true, play_on: true },
  pack: { art: "creatures", sets: 6 },
  hands_on: true,
  little_ones: true,
});
