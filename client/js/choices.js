// What can be chosen about a table, and each page's defaults.

/** @import { Pace, Rule, Rules } from "./types.js" */

export const LEVELS = ["easy", "medium", "hard"];
/** @type {Pace[]} */
export const PACES = ["relaxed", "normal", "fast", "instant"];
/** @type {Rule[]} */
export const RULES = ["pairs", "play_on", "refill", "pass_to_asked", "end_when_nobody_to_ask"];
export const FACES = ["cat", "dog", "fox", "panda", "frog", "owl", "bear", "bunny"];

/** @type {Rules} */
export const CLASSIC_RULES = { end_when_nobody_to_ask: true };
/** @type {Rules} */
export const FRIENDS_RULES = { play_on: true };

/** @param {Rules} one @param {Rules} other */
export const sameRules = (one, other) => RULES.every((rule) => !one[rule] === !other[rule]);
