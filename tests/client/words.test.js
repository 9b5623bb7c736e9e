import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gaveAwayText, knowledgeLines, missedText } from "../../client/js/replay/findings.js";
import { indexOf } from "../../client/js/shell/lib/cards.js";
import { hasMessage, LANGUAGES, languageFor, t } from "../../client/js/shell/lib/i18n.js";
import { LISTED_RULES } from "../../client/js/shell/lib/options.js";
import { FACES, KINDS, LEVELS, PACES, PHRASES, RANKS } from "../../client/js/shell/lib/protocol.js";
import { ask, filesIn, foldersIn, importsOf, speak, view, wordsOf } from "./support.js";

const TAGS = Object.keys(LANGUAGES);

/** A language may use either form of a rank's name, and may spell a number out. */
function blanksIn(message) {
  const text = typeof message === "string" ? message : Object.values(message).join();
  return new Set([...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name.replace("ranks", "rank")));
}

test("every language has every message, with its blanks and plural forms", async () => {
  for (const tag of TAGS) {
    const plurals = new Intl.PluralRules(tag);
    const forms = new Set(Array.from({ length: 200 }, (_, count) => plurals.select(count)));
    for (const part of foldersIn("lang")) {
      const [words, english] = [await wordsOf(part, tag), await wordsOf(part, "en")];
      assert.deepEqual(new Set(Object.keys(words)), new Set(Object.keys(english)), tag);
      for (const [key, message] of Object.entries(words)) {
        const where = `${tag} ${key}`;
        assert.deepEqual(blanksIn(message), blanksIn(english[key]), where);
        if (typeof english[key] !== "string")
          assert.deepEqual(new Set(Object.keys(message)), forms, where);
        if (/^(rank|creature)\./.test(key)) assert.equal(message.split("|").length, 2, where);
      }
    }
  }
  assert.deepEqual(Object.keys(JSON.parse(filesIn("lang").get("plain.json"))), TAGS);
});

test("no key is in two parts, and each part's words come with it", async () => {
  const homes = new Map();
  for (const part of foldersIn("lang")) {
    for (const key of Object.keys(await wordsOf(part, "en"))) {
      assert.equal(homes.get(key), undefined, key);
      homes.set(key, part);
    }
  }
  const modules = [...filesIn("js")];
  const partOf = (name) => name.split("/")[0];
  for (const [name, source] of modules) {
    const siblings = modules.filter(([other]) => partOf(other) === partOf(name));
    const loaded = siblings.flatMap((one) => [one[0], ...importsOf(...one)]).map(partOf);
    for (const [, key] of source.matchAll(/\b(?:t|choice|toggle)\(\s*"([\w.]+)"/g))
      assert.ok(loaded.includes(homes.get(key)), `${name} uses ${key}`);
  }
});

/** The values of a type that the client keeps no list of. */
function valuesOf(type) {
  const source = readFileSync(new URL("../../client/js/shell/lib/protocol.js", import.meta.url));
  const [, union] = String(source).match(`@typedef {(.+)} ${type} `);
  return union.split(" | ").map((value) => JSON.parse(value));
}

test("each of the server's values has a name", async () => {
  await speak("en");
  const neverShown = ["bad_message", "stale_move", "solo_table", "class_code", "too_large"];
  const error = valuesOf("ErrorCode").filter((code) => !neverShown.includes(code));
  const lists = {
    error,
    face: FACES,
    level: LEVELS,
    pace: PACES,
    say: PHRASES,
    rank: RANKS,
    rule: LISTED_RULES,
    book: Object.keys(KINDS),
    pack: valuesOf("Art"),
  };
  for (const [kind, values] of Object.entries(lists))
    for (const value of values) assert.ok(hasMessage(`${kind}.${value}`), `${kind}.${value}`);
});

test("the language is the first wanted one that we speak", () => {
  assert.equal(languageFor(["", "pt-BR", "fr-CA", "de"]), "fr");
  assert.equal(languageFor(["constructor"]), "en");
});

test("a card's corner agrees with its name", async () => {
  for (const [tag, corners] of Object.entries({ en: "AJQK10", de: "ABDK10", fr: "AVDR10" })) {
    await speak(tag);
    assert.equal(["A", "J", "Q", "K", "10"].map(indexOf).join(""), corners);
  }
});

test("the review never uses You as a name", async () => {
  const step = {
    events: [ask(1, 2, "K")],
    knew: { hand: ["KS"], holds: [{ 7: 1 }, {}, {}], lacks: [["K"], [], []] },
    missed: [{ rank: "7", target: 0 }],
    taken: { step: 9, seat: 0, count: 1 },
  };
  const lines = () => [
    missedText(view(), step),
    gaveAwayText(view(), step),
    ...knowledgeLines(view(), step),
  ];
  for (const tag of TAGS) {
    await speak(tag);
    const asName = new RegExp(`[^.] \u2068?${t("you")}(?!\\p{L})`, "u");
    for (const line of lines()) assert.doesNotMatch(line, asName);
  }
  await speak("de");
  assert.match(lines()[0], /Siebenen von dir/);
});
