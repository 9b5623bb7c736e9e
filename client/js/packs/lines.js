// What the lines of a pack must be like. The server checks the same, but only in English.

import { ALL_KINDS } from "../cards/kinds.js";
import { LONGEST_WORD, MOST_LINES, RANKS, SMALLEST_PACK } from "../shell/lib/protocol.js";

/** A line has a word for each lot of a set. */
export const WIDTHS = [...new Set(ALL_KINDS.map(({ lots }) => lots.length))];

// Persian spelling and joined or flag emoji need the joiners and tags.
const INVISIBLE = /(?![\u200c\u200d]|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const SPACES = /[\s\u115f\u1160\u2800\u3164\uffa0]+/g;
/** Too long for a card however it composes. Normalising a long run of marks takes seconds. */
const LONGEST_TIDIED = 8 * LONGEST_WORD;

/** Empty if it would draw nothing. @param {string} text */
export function tidy(text) {
  const visible = text.replace(/[\t\n]/g, " ").replace(INVISIBLE, "");
  const spaced = visible.replace(SPACES, " ").trim().slice(0, LONGEST_TIDIED);
  return /[^ \p{Cf}\p{Mn}]/u.test(spaced) ? spaced.normalize("NFC") : "";
}

/** @param {string} text */
export const clipped = (text) => [...text].slice(0, LONGEST_WORD).join("").trim();

/** @param {string} word */
export const isTooLong = (word) => [...word].length > LONGEST_WORD;

/** @param {string[]} line @param {string[]} other */
export const sharedWord = (line, other) => line.find((word) => other.includes(word));

/**
 * How many lines one game can take, since no two of them may share a word.
 * The server's search begins in the same way, and may go on to find more.
 * @param {string[][]} words
 */
export function mostSets(words) {
  const clashes = words.map((line) => new Set(words.filter((one) => sharedWord(line, one))));
  let [left, sets] = [[...words.keys()], 0];
  for (; left.length && sets < RANKS.length; sets++) {
    const counts = left.map((line) => left.filter((one) => clashes[line].has(words[one])).length);
    const taken = left[counts.indexOf(Math.min(...counts))];
    left = left.filter((line) => line !== taken && !clashes[taken].has(words[line]));
  }
  return sets;
}

/** @param {string[][]} words Tidied. */
export const arePlayable = (words) =>
  words.length <= MOST_LINES &&
  words.every((line) => line.length === words[0].length && WIDTHS.includes(line.length)) &&
  words.flat().every((word) => word && !isTooLong(word)) &&
  mostSets(words) >= SMALLEST_PACK;
