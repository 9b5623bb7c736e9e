import assert from "node:assert/strict";
import { test } from "node:test";
import { bookText } from "../../client/js/cards/names.js";
import { packFrom } from "../../client/js/cards/pack.js";
import { readList, writeList } from "../../client/js/packs/list.js";
import { checkedPack, fragmentFor, ownPack, packIn } from "../../client/js/packs/own.js";
import { speak } from "./support.js";

const PAIRS = [
  ["dog", "perro"],
  ["ice cream", "helado"],
  ["t-shirt", "قميص"],
  ["👩‍🚀", "宇宙飛行士"],
];
const SINGLES = PAIRS.map(([word]) => [word]);
const typed = (words, between, before = () => "") =>
  words.map((line, at) => before(at + 1) + line.join(between)).join("\n");
const wordsIn = (text, hasTitle) => {
  const { words, fault } = readList(text, hasTitle);
  return fault ?? words;
};

test("every separator, marker and line end gives the clean list", () => {
  const separators = [
    "\t",
    ",",
    ", ",
    ";",
    " ; ",
    "=",
    " = ",
    " - ",
    " – ",
    "—",
    ": ",
    " -> ",
    "، ",
    "，",
    " | ",
  ];
  const markers = [
    () => "",
    () => "- ",
    () => "•\t",
    () => "* ",
    (n) => `${n}. `,
    (n) => `${n})`,
    (n) => `${n}.\t`,
    (n) => `${"٠١٢٣٤"[n]}. `,
  ];
  const savings = [
    (text) => text,
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
    (text) => text.replaceAll("\n", "\r"),
    (text) => `\n\n${text.replaceAll("\n", " \u00a0\n \n")}\n,,\n`,
    (text) => `Week 3\n\n${text}`,
    (text) => `# Animals\n# From, the book\n${text}`,
    (text) => ["```csv", text, "```"].join("\n"),
    (text) => `Animals, week 3:\n------\n${text}`,
  ];
  for (const words of [PAIRS, SINGLES])
    for (const separator of separators)
      for (const marker of markers)
        for (const saved of savings) {
          const text = saved(typed(words, separator, marker));
          assert.deepEqual(wordsIn(text), words, JSON.stringify(text));
        }
});

test("a spreadsheet's quotes, empty cells and row numbers are not words", () => {
  const quoted = PAIRS.map((line) => line.map((word) => `"${word}"`));
  for (const text of [
    typed(quoted, ","),
    typed(quoted, " - "),
    `sep=;\n${typed(PAIRS, ";")}`,
    typed(PAIRS, "\t\t", () => "\t"),
    typed(PAIRS, "\t", (n) => `${n}\t`),
    `Animals,,\n${typed(PAIRS, ",").replaceAll("\n", ",\n")}`,
  ])
    assert.deepEqual(wordsIn(text), PAIRS, text);
});

test("signs that belong to a word stay in it", () => {
  assert.deepEqual(wordsIn("7 - 3 = 4\n1,5 × 2 = 3\n-2 + 2 = 0\n10 : 2 = 5"), [
    ["7 - 3", "4"],
    ["1,5 × 2", "3"],
    ["-2 + 2", "0"],
    ["10 : 2", "5"],
  ]);
  assert.deepEqual(wordsIn('3. Mai, May 3\n1.5, 3/2\n"yes, please", "a ""b"""\n3:00 - three'), [
    ["3. Mai", "May 3"],
    ["1.5", "3/2"],
    ["yes, please", 'a "b"'],
    ["3:00", "three"],
  ]);
  assert.deepEqual(wordsIn("1\tone\n2\ttwo\n3\tthree\n4\tfour")[0], ["1", "one"]);
  assert.deepEqual(wordsIn("+, plus\n-, minus\n*, times\n=, equals")[1], ["-", "minus"]);
});

test("a title is found, and the reader can overrule that either way", () => {
  const list = typed(PAIRS, ", ");
  assert.equal(readList(`Animals\n${list}`).title, "Animals");
  assert.deepEqual(wordsIn(`English, Spanish\n${list}`, true), PAIRS);
  assert.deepEqual(wordsIn(`Animals\n${list}`, false), {
    cause: "uneven",
    line: 1,
    found: 1,
    usual: 2,
  });
});

test("a fault names its line, as it was typed, and its cause", () => {
  const numbers = (count) => Array.from({ length: count }, (_, n) => `word${n}`).join("\n");
  for (const [text, fault] of [
    ["a\nb\nc", { cause: "few", found: 3, fewest: 4 }],
    ["a\nb\n\ncafé\ncafe\u0301", { cause: "twice", line: 5, word: "café", other: 4 }],
    ["a, b\nc, d\ne\nf, g", { cause: "uneven", line: 3, found: 1, usual: 2 }],
    ["a, b, c\nd, e, f", { cause: "width", line: 1, found: 3 }],
    [`a\n${"🐟".repeat(33)}`, { cause: "long", line: 2, word: `${"🐟".repeat(32)}…`, most: 32 }],
    ['a, b\nc, "d\ne"', { cause: "quote", line: 2 }],
    [`a${"\t".repeat(90_000)}b`, { cause: "long", line: 1, word: "a b…", most: 32 }],
    [numbers(101), { cause: "many", line: 101, most: 100 }],
    [numbers(5000), { cause: "many", line: 101, most: 100 }],
    [numbers(500_000), { cause: "huge", most: 100 }],
  ])
    assert.deepEqual(wordsIn(text), fault);
  assert.equal(wordsIn(`Title\n\n${numbers(100)}`).length, 100);
});

test("a kept pack opens in the editor as the same words", () => {
  const awkward = [
    "1. a",
    "b, c",
    '5"',
    "- d",
    "e = f",
    "# g",
    "h:",
    "<b>",
    "---",
    "● i",
    "sep=;",
    ",",
  ];
  for (const words of [awkward.map((word) => [word]), awkward.map((word, n) => [word, `${n}`])])
    assert.deepEqual(wordsIn(writeList(words)), words);
});

test("the width of a list chooses its kind of book", () => {
  const lines = (width) =>
    Array.from({ length: 20 }, (_, n) => Array.from({ length: width }, (_, m) => `${n}.${m}`));
  const made = (width) => ownPack(lines(width), { rules: { pairs: true, refill: true } });
  assert.deepEqual(
    [1, 2, 4].map(made).map(({ pack, rules }) => [pack.sets, rules]),
    [
      [13, { refill: true, pairs: true }],
      [13, { refill: true, matches: true }],
      [7, { refill: true, families: true }],
    ],
  );
});

const SHARED = {
  pack: { art: "words", sets: 4, words: [["a"], ["b"], ["ñ"], ["🐟"]], title: "T", lang: "es" },
  rules: { play_on: true, pairs: true },
};

test("a link carries a pack and its rules, and a link of format 1 always will", () => {
  assert.deepEqual(packIn(`${fragmentFor(SHARED)}).`), SHARED);
  assert.deepEqual(
    packIn(
      "#pack=1.eyJwYWNrIjp7ImFydCI6IndvcmRzIiwic2V0cyI6NCwid29yZHMiOltbImEiXSxbImIiXSxbIsOxIl0sWyLwn5CfIl1dLCJ0aXRsZSI6IlQiLCJsYW5nIjoiZXMifSwicnVsZXMiOnsicGxheV9vbiI6dHJ1ZSwicGFpcnMiOnRydWV9fQ",
    ),
    SHARED,
  );
  assert.equal(packIn(fragmentFor(SHARED).slice(0, -9)), "damaged");
  assert.equal(packIn("#pack=2.abc"), "newer");
});

test("a damaged pack is refused, and a damaged setting gives way", () => {
  const changed = (changes) => checkedPack({ ...SHARED, pack: { ...SHARED.pack, ...changes } });
  for (const words of [null, [[1], [2], [3], [4]], [["a"], ["a"], ["b"], ["c"]], [[], [], [], []]])
    assert.equal(changed({ words }), undefined);
  assert.deepEqual(changed({ sets: 99, lang: "es-ab-cd", title: {}, art: "ten" }).pack, {
    art: "words",
    sets: 4,
    words: SHARED.pack.words,
  });
});

test("a pack says why two cards that read the same may be no book", async () => {
  await speak("en");
  const said = (pack) => bookText(packFrom(pack, { matches: true }));
  assert.equal(said({ art: "words", words: PAIRS }), "A book is a card and its partner.");
  assert.match(said({ art: "words", words: [...PAIRS, ["no", "no"]] }), /“no” does, suits tell/);
  assert.match(said({ art: "ten" }), /fives must be one black and one red/);
});
