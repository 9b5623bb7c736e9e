// Cuts a list into lines and its lines into cells, and guesses at what.

import { SMALLEST_PACK } from "../shell/lib/protocol.js";
import { tidy, WIDTHS } from "./lines.js";

/** @typedef {{number: number, text: string}} Line `number` counts as an editor would, from 1. */

/** By the names of their messages. The surest come first: `7 - 3 = 4` is cut at its `=`. */
const SEPARATORS = {
  tab: /\t/,
  semicolon: /[;；؛]/,
  pipe: /\|/,
  arrow: /=>|<?->|[→↔]/,
  equals: /[=＝]/,
  dash: /\s[-–—]+(?=\s|$)|—/,
  colon: /:(?!\d\d|\/\/)|：/,
  comma: /[,，、،]/,
  space: /\s+/,
  none: /$/,
  /** Makes a line of each cell. */
  words: /[,，、،;；؛\t]/,
};

/** @typedef {keyof typeof SEPARATORS} Separator */

export const ALL_SEPARATORS = /** @type {Separator[]} */ (Object.keys(SEPARATORS));
const GUESSED = ALL_SEPARATORS.slice(0, ALL_SEPARATORS.indexOf("space"));
const IN_CSV = /** @type {const} */ (["semicolon", "comma"]);

export const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const QUOTED = /^[^\S\t]*"((?:[^"]|"")*)"[^\S\t]*/;
const OPEN_QUOTE = /(?:^|[\t,;]) ?"(?:[^"]|"")*$/;
const CLOSING_QUOTE = /^(?:[^"]|"")*"(?:[\t,;]|\s*$)/;
const MOST_LINES_IN_CELL = 20;

/** @param {string} text */
export const hasOpenQuote = (text) => text.split('"').length % 2 === 0 && OPEN_QUOTE.test(text);

/** A spreadsheet's cell may hold line breaks, between quotes. @param {Line[]} lines */
export function joinQuoted(lines) {
  const joined = [];
  for (let at = 0; at < lines.length; ) {
    let { number, text } = lines[at++];
    while (hasOpenQuote(text)) {
      const next = lines.slice(at, at + MOST_LINES_IN_CELL).map((line) => line.text);
      const last = next.findIndex((one) => one.replaceAll('""', "").includes('"'));
      if (last < 0 || !CLOSING_QUOTE.test(next[last])) break;
      text = [text, ...next.slice(0, last + 1)].join("\n");
      at += last + 1;
    }
    joined.push({ number, text });
  }
  return joined;
}

/** As in a spreadsheet's file, a cell in quotes may hold the separator. @param {string} line @param {Separator} separator */
export function cut(line, separator) {
  const cells = [];
  for (let rest = separator === "space" ? line.trim() : line; rest; ) {
    const quoted = QUOTED.exec(rest);
    // The separator may begin with the space after the closing quote.
    const from = quoted?.[0].trimEnd().length ?? 0;
    const next = SEPARATORS[separator].exec(rest.slice(from));
    const end = next ? from + next.index : rest.length;
    const isQuoted = quoted && !rest.slice(from, end).trim();
    cells.push(isQuoted ? quoted[1].replaceAll('""', '"') : rest.slice(0, end));
    rest = rest.slice(end + (next?.[0].length ?? 0));
  }
  return cells;
}

/** @template T @param {T[]} all @param {(one: T, at: number) => unknown} test */
export const holdsForMost = (all, test) => all.filter(test).length > all.length / 2;

/** Between two numbers, a dash or a colon is part of a sum. */
const SUM_SIGN = /(\p{Nd}) ?[-–:] ?(?=\p{Nd})/gu;

/** How many items a separator would find. @param {string} line @param {Separator} separator */
const countBy = (line, separator) =>
  cut(line.replace(SUM_SIGN, "$1"), separator).filter(tidy).length;

/** The surest separator that a line has. @param {string} line */
export const separatorIn = (line) => GUESSED.find((separator) => countBy(line, separator) > 1);

const ENDS_IN_COMMA = /[,，、،]\s*$/;

/** Whether it is single words that run on, as in a sentence. @param {string[]} lines */
function runsOn(lines) {
  const counts = lines.map((line) => countBy(line, "words")).filter((count) => count > 1);
  const widest = Math.max(...WIDTHS);
  if (counts.length === 1 && lines.length <= 2) return counts[0] >= SMALLEST_PACK;
  if (counts.length < SMALLEST_PACK) return counts.some((count) => count > widest);
  const goOn = lines.slice(-counts.length).map((line) => ENDS_IN_COMMA.test(line));
  return goOn.indexOf(false) === goOn.length - 1 && holdsForMost(counts, (count) => count > 2);
}

/** The surest that most lines have. @param {string[]} lines @returns {Separator} */
export function guessSeparator(lines) {
  if (runsOn(lines)) return "words";
  const usual = GUESSED.find((one) => holdsForMost(lines, (line) => countBy(line, one) > 1));
  if (usual) return usual;
  const own = lines.map(separatorIn);
  if (holdsForMost(own, Boolean)) return own.find(Boolean) ?? "none";
  // A spreadsheet writes its empty columns too.
  return IN_CSV.find((one) => holdsForMost(lines, (line) => SEPARATORS[one].test(line))) ?? "none";
}
