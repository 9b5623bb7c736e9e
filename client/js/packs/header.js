// The lines at the top of Anki's export, such as `#separator:tab`. A pack's own file has them too.

import { asObject } from "../shell/device/storage.js";

export const FILE_FORMAT = 1;

const HEADER =
  /^#(separator|html|tags|columns|deck|notetype|if matches|gofish|(?:guid|tags|deck|notetype) column):(.*)$/i;
/** Anki takes a separator's name or the sign itself. @type {Record<string, string>} */
const SIGNS = {
  "\t": "tab",
  ",": "comma",
  ";": "semicolon",
  " ": "space",
  "|": "pipe",
  ":": "colon",
};

/** @param {string} json */
function settingsIn(json) {
  try {
    return asObject(JSON.parse(json));
  } catch {
    return {};
  }
}

/** What the header says, and how many lines it takes. @param {string[]} lines */
export function readHeader(lines) {
  const end = lines.findIndex((line) => line.trim() && !HEADER.test(line.trimStart()));
  const length = end < 0 ? lines.length : end;
  /** @type {Record<string, string>} */
  const said = {};
  for (const line of lines.slice(0, length)) {
    const [, key, value] = HEADER.exec(line.trimStart()) ?? [];
    if (key) said[key.toLowerCase()] = SIGNS[value] ?? value.trim();
  }
  const columns = Object.keys(said).filter((key) => key.endsWith(" column"));
  return {
    length,
    separator: Object.values(SIGNS).find((name) => name === said.separator?.toLowerCase()),
    isHtml: said.html?.toLowerCase() === "true",
    title: said.deck ?? "",
    /** Those that hold Anki's own data, from 0. */
    ankiColumns: columns.map((key) => Number(said[key]) - 1),
    settings: settingsIn(said.gofish ?? ""),
  };
}

/** Those that Anki writes. @type {Record<string, string>} */
const ENTITIES = { nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** @param {string} entity @param {string} name */
function characterFor(entity, name) {
  const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
  if (code <= 0x10ffff) return String.fromCodePoint(code);
  return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity;
}

/** The text of one of Anki's fields. @param {string} html */
export const withoutMarkup = (html) =>
  html
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*\]/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#?\w+);/g, characterFor);
