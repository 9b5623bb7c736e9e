// Makes a table of a pasted list, and notes the rows that look like something other than cards.

import {
  cut,
  guessSeparator,
  hasOpenQuote,
  holdsForMost,
  joinQuoted,
  separatorIn,
} from "./cells.js";
import { withoutMarkup } from "./header.js";
import { tidy } from "./lines.js";

/** @import { Line, Separator } from "./cells.js" */
/** @import { readHeader } from "./header.js" */

/**
 * @typedef {"heading" | "names" | "quote" | "separator"} Doubt
 * @typedef {Line & {cells: string[], doubt?: Doubt}} TableRow
 */

/** An empty row of a spreadsheet, a ruled line, a chat's code fence, or Excel's note of its separator. */
const FILLER = /^(?:(?:[\s,;|]|"")*|[-=_|:+\s]{3,}|\x60{3}\w*|sep=.)$/;
const TABLE_RULE = /^[|:\s]*--[-:\s]*\|/;
const BULLET = /^\s*(?:[-*+–—]\s+|[•◦▪‣·●○■☐\uf0b7]\s*)(?:\[[ x]\]\s)?(?![\s,;=])/;
const NUMBER = /^\s*\(?\p{Nd}{1,3}(?:[.)]\s+|[.)、．](?!\p{Nd}))(?![\s,;=]|$)/u;
const HEADING = /^#+ +(?=[^\s,;=])|^#+(?=\p{L})|[:：][\t,;]*$/gu;
const COLUMN_NAME = /^(?:words?|terms?|front|question|english)$/i;
/** One of these may be a word to learn, but hardly two in the first row. */
const LIKELY_NAMES = new Set(
  [
    "word translation meaning definition example unit lesson english spanish french german arabic",
    "palabra traducción significado ejemplo unidad lección inglés español francés alemán árabe",
    "mot traduction sens exemple unité leçon anglais espagnol français allemand arabe",
    "wort übersetzung bedeutung beispiel einheit lektion englisch spanisch französisch deutsch arabisch",
    "الكلمة الترجمة المعنى مثال المثال الوحدة الدرس الإنجليزية الإسبانية الفرنسية الألمانية العربية",
  ].flatMap((names) => names.split(" ")),
);
const WORDED = /^\p{L}/u;
const WHOLE_NUMBER = /^\p{Nd}+$/u;
const CAPITALISED = /^\p{Lu}./u;
const ORDINAL_CELL = /^\d+\.\t/;
const MOST_COLUMNS = 20;

/** A heading's own words. @param {string} text */
export const withoutHeadingSigns = (text) => text.trim().replace(HEADING, "");

/** @param {string} text */
const isHeading = (text) => withoutHeadingSigns(text) !== text.trim();

/** @param {string} text */
const withoutMarker = (text) => text.replace(BULLET, "").replace(NUMBER, "");

/** @param {string} text */
const isMarked = (text) => withoutMarker(text) !== text;

/** @param {{cells: string[]}} row */
export const filled = ({ cells }) => cells.filter(Boolean);

/** The commonest number of items in a row, and of those the largest. @param {TableRow[]} rows */
function usualWidth(rows) {
  const widths = rows.map((row) => filled(row).length);
  const countOf = (/** @type {number} */ width) => widths.filter((one) => one === width).length;
  return [...new Set(widths)].sort((a, b) => countOf(b) - countOf(a) || b - a)[0];
}

/** Typed lists are lined up with as many tabs as it takes. @param {TableRow[]} rows */
function closeGaps(rows) {
  const width = usualWidth(rows);
  if (rows.some((row) => filled(row).length > width)) return;
  for (const row of rows) if (filled(row).length === width) row.cells = filled(row);
}

/** @param {TableRow} row */
const isCapitalised = (row) => filled(row).every((cell) => CAPITALISED.test(cell));

/** Doubts the first row if it is unlike the rest, or set apart from them. @param {TableRow[]} rows @param {boolean} hasMarkers */
function doubtTitle(rows, hasMarkers) {
  const [first, ...rest] = rows;
  if (rest.length < 2) return;
  const gaps = rest.map(({ number }, at) => number > rows[at].number + 1);
  const isSetApart = gaps.lastIndexOf(true) === 0 && usualWidth(rest) === 1;
  const isAlone = filled(first).length === 1 && usualWidth(rest) > 1;
  if (isAlone || isSetApart) first.doubt = "heading";
  if (hasMarkers) for (const row of rows) if (!isMarked(row.text)) row.doubt ??= "heading";
}

/** Signs that need no capitals, which Arabic lacks and German has on every noun. @param {TableRow} first @param {TableRow[]} rest */
function readsAsNames({ cells }, rest) {
  /** @param {string} cell @param {number} at */
  const headsNumbers = (cell, at) =>
    WORDED.test(cell) && rest.every((row) => WHOLE_NUMBER.test(row.cells[at] ?? ""));
  const likely = cells.filter((cell) => LIKELY_NAMES.has(cell.toLowerCase()));
  return likely.length > 1 || cells.some(headsNumbers);
}

/** Doubts the first full row if it may name the columns. @param {TableRow[]} rows */
function doubtNames(rows) {
  const width = usualWidth(rows);
  const [first, ...rest] = rows.filter((row) => !row.doubt && filled(row).length >= width);
  if (rest.length < 2 || rows.some((row) => row.doubt === "names")) return;
  const standsOut = isCapitalised(first) && !rest.some(isCapitalised);
  if (width === 1 && standsOut && first === rows[0]) first.doubt = "heading";
  const isNamed = COLUMN_NAME.test(filled(first)[0]) || readsAsNames(first, rest);
  if (width > 1 && (standsOut || isNamed)) first.doubt = "names";
}

/** Offers a line that lacks the list's separator as its own would cut it. @param {TableRow[]} rows */
function doubtSeparators(rows) {
  const width = usualWidth(rows);
  for (const row of rows.filter((one) => width > 1 && !one.doubt && filled(one).length === 1)) {
    const [whole] = filled(row);
    const cells = cut(whole, separatorIn(whole) ?? "none").map(tidy);
    if (cells.length === width) Object.assign(row, { cells, doubt: "separator" });
  }
}

/**
 * @param {Line[]} typed
 * @param {ReturnType<typeof readHeader>} header
 * @param {{separator?: Separator, dropsMarkers?: boolean}} chosen
 */
export function tableOf(typed, header, chosen) {
  // A program wrote what has a header, so every row of it is meant as it stands.
  const isExact = Boolean(header.separator);
  const all = joinQuoted(typed);
  const lines = all.filter(({ text }) => (isExact ? tidy(text) : !FILLER.test(tidy(text))));
  const texts = lines.map(({ text }) => text).filter((text) => isExact || !isHeading(text));
  // On one line among many, "3. Mai" is a date.
  const hasMarkers = !isExact && holdsForMost(texts, isMarked);
  const guess = guessSeparator(hasMarkers ? texts.map(withoutMarker) : texts);
  const areOrdinals = guess === "none" && holdsForMost(texts, (text) => ORDINAL_CELL.test(text));
  const separator = /** @type {Separator} */ (
    chosen.separator ?? header.separator ?? (areOrdinals ? "tab" : guess)
  );
  // What is between tabs came from a spreadsheet's cell, and is kept whole.
  const dropsMarkers = hasMarkers && (chosen.dropsMarkers ?? separator !== "tab");
  const aboveRule = all[all.findIndex(({ text }) => TABLE_RULE.test(text)) - 1];

  /** @param {Line} line @returns {TableRow[]} */
  function rowsOf(line) {
    const cells = cut(dropsMarkers ? withoutMarker(line.text) : line.text, separator).map((cell) =>
      tidy(header.isHtml ? withoutMarkup(cell) : cell),
    );
    const row = { ...line, cells: cells.slice(0, MOST_COLUMNS) };
    if (hasOpenQuote(line.text)) return [{ ...row, doubt: "quote" }];
    if (!isExact && isHeading(line.text)) return [{ ...row, doubt: "heading" }];
    if (!isExact && line === aboveRule) return [{ ...row, doubt: "names" }];
    if (separator !== "words") return [row];
    if (line === lines[0] && cells.length === 1) return [{ ...row, doubt: "heading" }];
    return filled({ cells }).map((cell) => ({ ...line, text: cell, cells: [cell] }));
  }

  const rows = lines.flatMap(rowsOf);
  if (!isExact && separator !== "words") {
    if (separator === "tab") closeGaps(rows);
    doubtTitle(rows, hasMarkers);
    doubtNames(rows);
    doubtSeparators(rows);
  }
  return { rows, separator, hasMarkers, dropsMarkers };
}
