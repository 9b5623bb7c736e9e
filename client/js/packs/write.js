// Writes a pack as a list that reads back as the same pack.

import { FILE_FORMAT } from "./header.js";
import { readList } from "./list.js";

/** @import { PackChoice } from "./choices.js" */

/** @param {string} word */
const asCell = (word) => (/^#|"/.test(word) ? `"${word.replaceAll('"', '""')}"` : word);

/** With Anki's header, under which nothing is guessed. @param {string[][]} words @param {string[]} [header] */
const exactly = (words, header = []) =>
  ["#separator:tab", ...header, ...words.map((line) => line.map(asCell).join("\t"))].join("\n");

/** As a person would type it, wherever that is read rightly. @param {string[][]} words */
export function writeList(words) {
  const isRead = (/** @type {string} */ text) =>
    JSON.stringify(readList(text).words) === JSON.stringify(words);
  const typed = [", ", " = ", "; ", " | "]
    .filter((sign) => !words.flat().some((word) => word.includes(sign.trim())))
    .map((sign) => words.map((line) => line.join(sign)).join("\n"));
  return typed.find(isRead) ?? exactly(words);
}

/** @param {PackChoice} choice */
export function fileText({ pack: { words = [], title, sets, lang, langs }, rules }) {
  const settings = JSON.stringify({ format: FILE_FORMAT, sets, lang, langs, rules });
  const header = ["#html:false", ...(title ? [`#deck:${title}`] : []), `#gofish:${settings}`];
  return `${exactly(words, header)}\n`;
}
