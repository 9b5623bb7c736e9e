// Reads a list as people have it: pasted, numbered or bulleted, perhaps under a title.

import { MOST_LINES } from "../shell/lib/protocol.js";
import { clipped, commonest, faultIn, tidy, tooLong, WIDTHS } from "./lines.js";

/** @import { Fault, Row } from "./lines.js" */

/** The surest first: `7 - 3 = 4` has two words, and so has `1,5; one and a half`. */
const SEPARATORS = [
  /\t/,
  /[;；؛]/,
  /\|/,
  /=>|<?->|[→↔]/,
  /[=＝]/,
  /\s[-–—]+(?=\s|$)|—/,
  /:\s|：/,
  /[,，、،]/,
];
const QUOTED = /^[^\S\t]*"((?:[^"]|"")*)"[^\S\t]*/;

/** As in a spreadsheet's file, a word in quotes may hold the separator. @param {string} line @param {RegExp} separator */
function cut(line, separator) {
  const cells = [];
  for (let rest = line; rest; ) {
    const quoted = QUOTED.exec(rest);
    // The separator may begin with the space after the closing quote.
    const from = quoted?.[0].trimEnd().length ?? 0;
    const next = separator.exec(rest.slice(from));
    const end = next ? from + next.index : rest.length;
    const isQuoted = quoted && !rest.slice(from, end).trim();
    cells.push(isQuoted ? quoted[1].replaceAll('""', '"') : rest.slice(0, end));
    rest = rest.slice(end + (next?.[0].length ?? 0));
  }
  return cells;
}

/** @param {string} line @param {RegExp} separator */
const wordsBy = (line, separator) => cut(line, separator).map(tidy).filter(Boolean);

/** A line that lacks the list's own separator is cut by any that it has. @param {string[]} lines */
function wordsOfEach(lines) {
  /** @param {string} line @param {RegExp} separator */
  const has = (line, separator) => separator.test(line.replace(/"[^"]*"/g, '""'));
  const usual = SEPARATORS.filter(
    (separator) =>
      lines.filter((line) => wordsBy(line, separator).length > 1).length > lines.length / 2,
  );
  return lines.map((line) => {
    const separator = [...usual, ...SEPARATORS].find((one) => has(line, one));
    return wordsBy(line, separator ?? SEPARATORS[0]);
  });
}

const PLAIN = /^[\p{L}\p{M}\p{N}\p{Emoji_Presentation} ]+$/u;

/** A line that reads back as these words. @param {string[]} words */
function lineOf(words) {
  return words
    .map((word) => (PLAIN.test(word) ? word : `"${word.replaceAll('"', '""')}"`))
    .join(", ");
}

/** @typedef {Row & {isMarked: boolean, isHeading: boolean}} Entry */

/** Several times the fullest list, so that a pasted book is refused unread. */
export const LONGEST_TEXT = 100_000;
const LONGEST_LINE = 1000;
const MOST_TITLE_LINES = 3;

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** An empty row of a spreadsheet, a ruled line, a chat's code fence, or Excel's note of its separator. */
const FILLER = /^(?:(?:[\s,;|]|"")*|[-=_|:+\s]{3,}|\x60{3}\w*|sep=.)$/;
const BULLET = /^(?:[-*+–—]\s+|[•◦▪‣·●○■☐\uf0b7]\s*)(?:\[[ x]\]\s)?(?![\s,;=])/;
const NUMBER = /^\(?\p{Nd}{1,3}(?:[.)]\s+|[.)、．](?!\p{Nd}))(?![\s,;=]|$)/u;
const OPEN_QUOTE = /(?:^|[\t,;]\s*)"[^"]*$/;
const HEADING = /^#+\s+|\s*[:：]$/g;

/** @param {Entry[]} entries */
const widthOf = (entries) => commonest(entries.map(({ words }) => words.length));

/** @template T @param {T[]} all @param {(one: T) => boolean} test */
const holdsForMost = (all, test) => all.filter(test).length > all.length / 2;

/** @param {{number: number, text: string}[]} lines @returns {Entry[]} */
function entriesOf(lines) {
  // On one line among many, "3. Mai" is a date.
  const isNumbered = holdsForMost(lines, ({ text }) => NUMBER.test(text));
  const bare = lines.map(({ text }) =>
    text.replace(BULLET, "").replace(isNumbered ? NUMBER : "", ""),
  );
  return wordsOfEach(bare).map((words, index) => {
    const { number, text } = lines[index];
    return { number, words, isMarked: bare[index] !== text, isHeading: text.search(HEADING) >= 0 };
  });
}

/** How many entries stand over the list, unlike the rest or set apart from it. @param {Entry[]} entries */
function titleLength(entries) {
  const headings = entries.findIndex(({ isHeading }) => !isHeading);
  if (headings > 0) return headings;
  const [width, isMarked] = [widthOf(entries), holdsForMost(entries, (one) => one.isMarked)];
  /** @param {Entry} entry */
  const isUnlike = (entry) => (isMarked ? !entry.isMarked : entry.words.length === 1 && width > 1);
  const [gap, nextGap] = entries.flatMap(({ number }, at) =>
    at && number > entries[at - 1].number + 1 ? [at] : [],
  );
  if (gap <= MOST_TITLE_LINES && entries.slice(0, gap).every(isUnlike)) return gap;
  const isSetApart = width === 1 && gap === 1 && !nextGap;
  return Number(isSetApart || isUnlike(entries[0]));
}

/** A spreadsheet's row numbers, unless they could be cards. @param {Row[]} rows */
function withoutIndex(rows) {
  const isIndexed = rows.every(
    ({ words }, at) => words[0] === String(at + 1) && !WIDTHS.includes(words.length),
  );
  return isIndexed ? rows.map((row) => ({ ...row, words: row.words.slice(1) })) : rows;
}

/**
 * @param {string} text
 * @param {boolean} [hasTitle] Whether its first line is one, if the reader has said.
 * @returns {{words: string[][], title: string, fault?: Fault}}
 */
export function readList(text, hasTitle) {
  const refused = (/** @type {Fault} */ fault) => ({ words: [], title: "", fault });
  if (text.length > LONGEST_TEXT) return refused({ cause: "huge", most: MOST_LINES });
  const lines = text
    .split(LINE_END)
    .map((line, index) => ({
      number: index + 1,
      text: line.replace(/^[\s\p{Cf}]+/u, "").trimEnd(),
    }))
    .filter((line) => !FILLER.test(tidy(line.text)))
    // Enough to find the line that is one too many.
    .slice(0, MOST_LINES + MOST_TITLE_LINES + 1);
  const endless = lines.find((line) => line.text.length > LONGEST_LINE);
  if (endless) return refused(tooLong(endless.number, tidy(endless.text)));
  const unclosed = lines.find(
    (line) => OPEN_QUOTE.test(line.text) && line.text.split('"').length % 2 === 0,
  );
  if (unclosed) return refused({ cause: "quote", line: unclosed.number });
  const entries = entriesOf(lines);
  const found = entries.length > 1 ? titleLength(entries) : 0;
  const skipped = hasTitle === undefined ? found : hasTitle ? found || 1 : 0;
  const rows = withoutIndex(entries.slice(skipped));
  const title = skipped && lines.length ? entries[0].words.join(", ").replace(HEADING, "") : "";
  return { words: rows.map((row) => row.words), title: clipped(title), fault: faultIn(rows) };
}

/** @param {string[][]} words */
export const writeList = (words) => words.map(lineOf).join("\n");
