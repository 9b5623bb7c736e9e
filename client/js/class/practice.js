// Which lines a class should practise.

import { RANKS } from "../shell/lib/protocol.js";

/** @import { LineReport } from "../shell/lib/protocol.js" */

/** With fewer, a pack cannot be dealt to the largest table. */
const FEWEST_LINES = 6;

/**
 * Those with a wrong try, up to a game's worth. Easier ones make up the number if they are too few.
 * @param {LineReport[]} lines The hardest first.
 * @param {string[][]} list The class's present words.
 */
export function linesToPractise(lines, list) {
  const pairs = lines.map(({ word, partner }) => [word, partner]);
  const hard = pairs.filter((_, index) => lines[index].wrong).slice(0, RANKS.length);
  // Lines that share a word are never dealt together, so only one of them counts.
  /** @type {string[][]} */
  const apart = [];
  for (const line of [...hard, ...pairs, ...list.filter(({ length }) => length === 2)]) {
    const isShared = apart.flat().some((word) => line.includes(word));
    if (!isShared && apart.length < FEWEST_LINES) apart.push(line);
  }
  return [...new Set([...hard, ...apart])];
}
