// What the client's unit tests share: its files, its words and a table to start from.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { language } from "../../client/js/shell/lib/i18n.js";
import { UNCONNECTED } from "../../client/js/table/model/connection.js";
import { EMPTY_TABLE } from "../../client/js/table/model/table.js";

const CLIENT = fileURLToPath(new URL("../../client", import.meta.url));

export const foldersIn = (folder) =>
  readdirSync(join(CLIENT, folder)).filter((name) => !name.includes("."));

/** Each file's text, by its path below the folder. */
export const filesIn = (folder) =>
  new Map(
    readdirSync(join(CLIENT, folder), { recursive: true })
      .filter((name) => name.includes("."))
      .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(CLIENT, folder, name), "utf8")]),
  );

/** Imports of types count too. */
export const importsOf = (name, source) =>
  [...source.matchAll(/ from "(\.[^"]+)"/g)].map(([, path]) =>
    posix.join(posix.dirname(name), path),
  );

export const wordsOf = async (part, tag) =>
  (await import(pathToFileURL(join(CLIENT, "lang", part, `${tag}.js`)))).default;

export async function speak(tag) {
  const words = await Promise.all(foldersIn("lang").map((part) => wordsOf(part, tag)));
  language.set({ tag, messages: Object.assign({}, ...words) });
}

export const seat = (name, more) => ({
  id: name,
  name,
  kind: "human",
  cards: 7,
  books: [],
  ...more,
});

export const view = (more) => ({
  mode: "solo",
  phase: "playing",
  you: 0,
  host: 0,
  turn: 0,
  move: 0,
  pile: 31,
  hand: ["2S", "KS", "KH"],
  seats: [seat("You"), seat("Nova"), seat("Rex")],
  options: { rules: {}, aids: true },
  ...more,
});

export const seen = (shown, more) => ({
  ...EMPTY_TABLE,
  view: shown,
  scene: shown,
  connection: { ...UNCONNECTED, view: shown, isOnline: true },
  ...more,
});

export const ask = (from, target, rank) => ({ type: "ask", seat: from, target, rank });
export const draw = (who, card = null) => ({ type: "draw", seat: who, card, lucky: false });
