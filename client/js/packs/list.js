// Reads a list as people have it. It makes one guess, and the reader may correct each part of that.

import { MOST_LINES, SMALLEST_PACK } from "../shell/lib/protocol.js";
import { holdsForMost, LINE_END, separatorIn } from "./cells.js";
import { FILE_FORMAT, readHeader } from "./header.js";
import { clipped, isTooLong, mostSets, sharedWord, tidy, WIDTHS } from "./lines.js";
import { filled, tableOf, withoutHeadingSigns } from "./table.js";

/** @import { Separator } from "./cells.js" */
/** @import { TableRow } from "./table.js" */

/**
 * @typedef {object} Corrections What is undefined is guessed.
 * @property {Separator} [separator]
 * @property {boolean} [dropsMarkers] Whether a line's number or bullet is left off its card.
 * @property {number[]} [columns]
 * @property {Record<string, boolean>} [ticks] Whether to use a row, by its `key`.
 * @property {number} [from] How many usable rows to pass over, in a list too long for one pack.
 *
 * @typedef {{cause: string, line?: number, word?: string, count?: number}} Remark `cause` names its
 *   message, and the rest fills the blanks.
 *
 * @typedef {object} Row
 * @property {string} key Outlasts an edit to any other line.
 * @property {number} number
 * @property {string[]} cells
 * @property {string[]} words Its cells in the columns that are used.
 * @property {boolean} isUsable
 * @property {boolean} isUsed
 * @property {Remark} [remark]
 */

/** Several times the fullest pack, so that a pasted book is refused unread. */
export const LONGEST_TEXT = 100_000;
export const MOST_ROWS = 1000;
/** Room for a whole pack on one line. */
const LONGEST_LINE = 4000;
const NOT_BLANK = /[^\s,;]/;

/** Why a text is not even shown: a browser takes seconds to lay out a pile of accents. @param {string} text @returns {Remark | undefined} */
export function refusalOf(text) {
  if (text.length > LONGEST_TEXT) return { cause: "huge" };
  if (text.includes("\0")) return { cause: "binary" };
  const lines = text.split(LINE_END);
  const line = lines.findIndex((one) => one.length > LONGEST_LINE || /\p{M}{100}/u.test(one)) + 1;
  if (line) return { cause: "endless", line };
  return lines.filter((one) => NOT_BLANK.test(one)).length > MOST_ROWS
    ? { cause: "huge" }
    : undefined;
}

/** @param {TableRow[]} rows @param {number} column */
const isCounter = (rows, column) =>
  holdsForMost(rows, ({ cells }, at) => {
    const [cell, above] = [cells[column] ?? "", rows[at - 1]?.cells[column] ?? ""];
    return /^[-*•◦▪\uf0b7]$|^\p{Nd}+[.)]$/u.test(cell) || Number(cell) === Number(above) + 1;
  });

/** A unit's number repeats, and an example is too long, so such a column has few cards in it. @param {TableRow[]} rows @param {number} column */
function cardsIn(rows, column) {
  const cells = rows.map((row) => row.cells[column]).filter((cell) => cell && !isTooLong(cell));
  return new Set(cells).size;
}

/** All of them if they can make a pack, or else the likeliest two. @param {TableRow[]} rows @param {number[]} columns */
function guessColumns(rows, columns) {
  const areFamilies =
    WIDTHS.includes(columns.length) &&
    columns.every((at) => cardsIn(rows, at) >= Math.min(rows.length, SMALLEST_PACK));
  if (columns.length <= 2 || areFamilies) return columns;
  const likely = columns.filter((at) => cardsIn(rows, at) > rows.length / 2);
  return (likely.length < 2 ? columns : likely).slice(0, 2);
}

/** A spreadsheet writes a separator even for an empty cell, and may have named the column. @param {TableRow[]} rows @param {number} column */
const isOfSpreadsheet = (rows, column) =>
  holdsForMost(rows, ({ cells, text }) => cells[column] || /[\t,;]$/.test(text)) ||
  rows.some(({ cells, doubt }) => doubt === "names" && cells[column]);

/** Those that hold anything, those to use, those left out, and those where an item has strayed. @param {TableRow[]} rows @param {number[]} ankiColumns */
function columnsOf(rows, ankiColumns) {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const all = [...Array(width).keys()].filter((at) => rows.some(({ cells }) => cells[at]));
  const sure = rows.filter(({ doubt }) => !doubt);
  const own = all.filter((at) => !ankiColumns.includes(at));
  const full = own.filter((at) => holdsForMost(sure, ({ cells }) => cells[at]));
  const isIndexed = full.length && !WIDTHS.includes(full.length) && isCounter(sure, full[0]);
  const wanted = full.length ? full.slice(Number(isIndexed)) : own.slice(0, 1);
  const guessed = guessColumns(sure, wanted);
  const sparse = own.filter((at) => !full.includes(at) && !guessed.includes(at));
  const notes = sparse.filter((at) => isOfSpreadsheet(rows, at));
  const passedOver = own.filter(
    (at) => notes.includes(at) || (wanted.includes(at) && !guessed.includes(at)),
  );
  return { all, stray: sparse.filter((at) => !notes.includes(at)), guessed, passedOver };
}

/** What keeps words off the cards, whatever the reader says. @param {string[]} words @returns {Remark | undefined} */
function faultIn(words) {
  if (words.some((word) => word.includes("\ufffd"))) return { cause: "encoding" };
  if (words.includes("")) return { cause: "missing" };
  const long = words.find(isTooLong);
  return long ? { cause: "long", word: `${clipped(long)}…` } : undefined;
}

/** @param {TableRow[]} table @param {number[]} columns @param {number[]} stray @param {Corrections["ticks"]} ticks @returns {Row[]} */
function judge(table, columns, stray, ticks = {}) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  /** @type {Map<string, number>} */
  const usedOn = new Map();
  return table.map(({ number, text, cells, doubt }) => {
    copies.set(text, (copies.get(text) ?? 0) + 1);
    const key = `${copies.get(text)} ${text}`;
    const words = columns.map((column) => cells[column] ?? "");
    const line = usedOn.get(words.join("\n"));
    const fault = line ? { cause: "repeat", line } : faultIn(words);
    const extra = stray.map((column) => cells[column]).find(Boolean);
    const doubted = doubt ? { cause: doubt } : extra ? { cause: "extra", word: extra } : undefined;
    const isUsed = !fault && (ticks[key] ?? !doubted);
    if (isUsed) usedOn.set(words.join("\n"), number);
    const remark = isUsed
      ? undefined
      : doubt && doubt !== "separator"
        ? doubted
        : (fault ?? doubted);
    return { key, number, cells, words, isUsable: !fault, isUsed, remark };
  });
}

/** The stretch of rows that holds a packful. @param {Row[]} rows @param {number} from */
function packful(rows, from) {
  const used = rows.filter(({ isUsed }) => isUsed);
  const last = Math.max(0, used.length - MOST_LINES);
  const first = Math.min(from, last);
  const end = first < last ? rows.indexOf(used[first + MOST_LINES]) : rows.length;
  const starts = used.map((_, at) => at).filter((at) => at < last && at % MOST_LINES === 0);
  const stretches = [...new Set([...starts, first, last])]
    .sort((a, b) => a - b)
    .map((at) => ({ from: at, first: at + 1, last: Math.min(at + MOST_LINES, used.length) }));
  return { rows: rows.slice(first && rows.indexOf(used[first]), end), from: first, stretches };
}

/** Tells of used rows that will not play as the others do. @param {Row[]} used @param {boolean} areWhole */
function remarkOn(used, areWhole) {
  for (const row of used) {
    const other = used.find((one) => one !== row && sharedWord(row.words, one.words));
    const twice = row.words.find((word, at) => row.words.indexOf(word) < at);
    if (other)
      row.remark = {
        cause: "shared",
        line: other.number,
        word: sharedWord(row.words, other.words),
      };
    else if (twice) row.remark = { cause: "alike", word: twice };
    else if (areWhole && separatorIn(row.words[0])) row.remark = { cause: "whole" };
  }
}

/** @param {string[][]} words @param {number} width @returns {Remark | undefined} */
function faultOfList(words, width) {
  if (!WIDTHS.includes(width)) return { cause: "width", count: width };
  if (words.length < SMALLEST_PACK) return { cause: "few", count: words.length };
  const count = mostSets(words);
  return count < SMALLEST_PACK ? { cause: "clash", count } : undefined;
}

/** A decimal comma, or one before an ending, as in `das Ei, -er`. */
const INNER_COMMA = /^\d+,\d+$|^[^,]+, [¨"]?-\p{L}*$/u;

/** @param {string} text @param {Corrections} [chosen] */
export function readList(text, chosen = {}) {
  let refusal = refusalOf(text);
  const typed = refusal ? [] : text.replace(/^\ufeff/, "").split(LINE_END);
  const header = readHeader(typed);
  const lines = typed.map((line, at) => ({ number: at + 1, text: line })).slice(header.length);
  const { rows: found, ...layout } = tableOf(lines, header, chosen);
  if (found.length > MOST_ROWS) refusal = { cause: "huge" };
  if (header.settings.format > FILE_FORMAT) refusal = { cause: "newer" };
  const table = refusal ? [] : found;

  const { all, stray, guessed, passedOver } = columnsOf(table, header.ankiColumns);
  const columns = chosen.columns?.filter((column) => all.includes(column)) ?? guessed;
  const judged = judge(table, columns, chosen.columns ? [] : stray, chosen.ticks);
  const { rows, from, stretches } = packful(judged, chosen.from ?? 0);
  const used = rows.filter(({ isUsed }) => isUsed);
  remarkOn(used, layout.separator === "none" && !chosen.separator);
  const words = used.map((row) => row.words);

  const [top] = judged;
  const heading = top?.remark?.cause === "heading" ? filled(top).join(", ") : "";
  const names = top?.remark?.cause === "names" ? top.words.filter(Boolean).join(" – ") : "";
  const mayBeWhole =
    layout.separator === "comma" &&
    !chosen.separator &&
    table.find((row) => INNER_COMMA.test(row.text.trim()));
  return {
    ...layout,
    allColumns: all,
    columns,
    /** The columns that the guess has left out. */
    passedOver: chosen.columns ? [] : passedOver,
    rows,
    from,
    stretches,
    words,
    title: clipped(tidy(header.title || withoutHeadingSigns(heading) || names)),
    /** Those of the pack that was saved as this file. Unchecked. */
    settings: header.settings,
    /** A line whose comma may be no separator. */
    innerComma: mayBeWhole ? tidy(mayBeWhole.text) : "",
    fault: refusal ?? faultOfList(words, table.length ? columns.length : 1),
  };
}

/** @typedef {ReturnType<typeof readList>} Reading */
