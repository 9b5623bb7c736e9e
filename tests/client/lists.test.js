import assert from "node:assert/strict";
import { test } from "node:test";
import { bookText } from "../../client/js/cards/names.js";
import { packFrom } from "../../client/js/cards/pack.js";
import { beginDraft, editing, keepDraft, outcomeOf, revise } from "../../client/js/packs/draft.js";
import { mostSets } from "../../client/js/packs/lines.js";
import { readList } from "../../client/js/packs/list.js";
import {
  addPacks,
  checkedPack,
  discardPack,
  fragmentFor,
  keepPack,
  keptAs,
  keptPack,
  keptPacks,
  ownPack,
  packIn,
  withRecall,
} from "../../client/js/packs/own.js";
import { starters } from "../../client/js/packs/starters.js";
import { fileText, writeList } from "../../client/js/packs/write.js";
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
const wordsIn = (text, corrections) => {
  const { words, fault } = readList(text, corrections);
  return fault ?? words;
};
/** "3 heading" for a row that is left out, and "3 shared, used" for one that is not. */
const remarksOn = (text, corrections) =>
  readList(text, corrections)
    .rows.filter(({ remark }) => remark)
    .map(({ number, remark, isUsed }) => `${number} ${remark.cause}${isUsed ? ", used" : ""}`);
const singles = (text) => text.split(" ").map((word) => [word]);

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
          // Between tabs, a marker may belong to its cell, and a number may be a card.
          const isInCell = words === PAIRS && separator === "\t" && !marker(1).endsWith("\t");
          const isOrdinal = words === SINGLES && marker(1) === "1.\t";
          const said = isInCell ? { dropsMarkers: true } : isOrdinal ? { separator: "none" } : {};
          assert.deepEqual(wordsIn(text, said), words, JSON.stringify(text));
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
  assert.deepEqual(wordsIn(typed(SINGLES, "", () => ",")), SINGLES);
  assert.deepEqual(wordsIn(SINGLES.join(";\n")), SINGLES);
});

test("signs that belong to a word stay in it", () => {
  const sums = [
    ["9 - 4", "5"],
    ["1,5 × 2", "3"],
    ["-2 + 2", "0"],
    ["14 : 2", "7"],
  ];
  for (const sign of [" = ", ";", "\t"]) assert.deepEqual(wordsIn(typed(sums, sign)), sums);
  const takeAways = [9, 8, 7, 6].map((n) => [`${n} - 5`, `${n - 5}`]);
  assert.deepEqual(wordsIn(typed(takeAways, ",")), takeAways);
  assert.deepEqual(wordsIn('3. Mai, May 3\n1.5, 3/2\n"yes, please", "a ""b"""\n3:00, three'), [
    ["3. Mai", "May 3"],
    ["1.5", "3/2"],
    ["yes, please", 'a "b"'],
    ["3:00", "three"],
  ]);
  assert.deepEqual(wordsIn("+, plus\n-, minus\n*, times\n=, equals")[1], ["-", "minus"]);
});

test("a spreadsheet's cell is kept whole", () => {
  for (const first of [(n) => `${n}`, (n) => `${n}.`, (n) => `${n}. Mai`, (n) => `- ${n}, or so`]) {
    const words = PAIRS.map(([word], at) => [first(at + 1), word]);
    assert.deepEqual(wordsIn(typed(words, "\t")), words);
  }
  for (const sign of ",;\t")
    assert.deepEqual(wordsIn(typed(PAIRS, sign).replace("ice cream", '"ice\r\n\r\ncream"')), PAIRS);
});

test("words that run on are single cards, and a family is not", () => {
  const words = singles("one two three four five six seven eight nine ten eleven twelve");
  const wrapped = words.map(([word], at) => (at && at % 3 === 0 ? `\n${word}` : word)).join(",");
  for (const text of [words.join(", "), words.join("\t"), wrapped, `Numbers\n${words.join(", ")}`])
    assert.deepEqual(wordsIn(text), words, text);
  const families = [..."abcd"].map((name) => [1, 2, 3, 4].map((n) => name + n));
  assert.deepEqual(wordsIn(typed(families, ", ")), families);
});

test("Anki's export loses its header, its own columns and its markup", () => {
  const header = "#separator:Semicolon\n#html:true\n#notetype column:1\n#tags column:4\n";
  const rows = [
    "Basic;<i>d</i>og;perro[sound:p.ogg];pets",
    'Basic;ice<br>cream;"helado&nbsp;";food',
    'Basic;"<span class=""a"">t&#45;shirt</span>";قميص;',
    "Basic;👩‍🚀;<div>宇宙飛行士</div>;jobs",
  ];
  const reading = readList(header + rows.join("\n"));
  assert.deepEqual([reading.words, reading.title], [PAIRS, ""]);
  assert.deepEqual(wordsIn(`#html:false\n<i>\n&lt;\nb\nc`), singles("<i> &lt; b c"));
});

test("headings and names of columns are marked, and a tick overrules that either way", () => {
  const [top, bottom] = [typed(PAIRS.slice(0, 2), ", "), typed(PAIRS.slice(2), ", ")];
  for (const [text, remarks] of [
    [`Things\nMine, Yours\n${top}\n${bottom}`, ["1 heading", "2 names"]],
    [`# Things\n${top}\n\nMore:\n${bottom}`, ["1 heading", "5 heading"]],
    [`Things:\n|a|b|\n|:--|---|\n${typed(PAIRS, "|", () => "|")}`, ["1 heading", "2 names"]],
  ]) {
    const { words, title } = readList(text);
    assert.deepEqual([words, title, remarksOn(text)], [PAIRS, "Things", remarks]);
  }
  assert.equal(
    readList(
      `Mine;Yours;Unit\n${typed(
        PAIRS.map((line) => [...line, 1]),
        ";",
      )}`,
    ).title,
    "Mine – Yours",
  );
  for (const [names, last, remarks] of [
    ["الكلمة;الترجمة;ملاحظة", "x", ["1 names"]],
    ["أ;ب;الأسبوع", "٣", ["1 names"]],
    ["lesson;clase;x", "x", []],
  ])
    assert.deepEqual(
      remarksOn(
        `${names}\n${typed(
          PAIRS.map((line) => [...line, last]),
          ";",
        )}`,
      ),
      remarks,
    );
  const text = `Paris, France\n${top}\n${bottom}`;
  const [first, second] = readList(text).rows;
  const ticks = { [first.key]: true, [second.key]: false };
  assert.deepEqual(wordsIn(`\n${text}`, { ticks }), [["Paris", "France"], ...PAIRS.slice(1)]);
});

test("a doubtful line is marked, and costs only itself", () => {
  for (const [line, cause] of [
    ["lonely", "missing"],
    [", sola", "missing"],
    ["car, coche, carro", "extra"],
    ["6 × 7 = 42", "separator"],
    [`fish, ${"🐟".repeat(33)}`, "long"],
    ['sun, "sol', "quote"],
    ["owl, b\ufffdho", "encoding"],
    ["dog,perro", "repeat"],
  ]) {
    const text = typed(PAIRS, ", ").replace("\nt-", `\n${line}\nt-`);
    assert.deepEqual([wordsIn(text), remarksOn(text)], [PAIRS, [`3 ${cause}`]]);
  }
});

test("one choice settles the separator, the columns, or which hundred", () => {
  const halves = "0,5\n1,5\n2,25\n3,75";
  assert.equal(readList(halves).innerComma, "0,5");
  assert.deepEqual(wordsIn(halves, { separator: "none" }), singles("0,5 1,5 2,25 3,75"));
  assert.deepEqual(remarksOn("der Hut, ¨-e\nrot\nblau\ngehen"), ["1 whole, used"]);
  assert.deepEqual(
    wordsIn("H hydrogen\nC carbon\nO oxygen\nS sulphur", { separator: "space" })[1],
    ["C", "carbon"],
  );
  const three = typed(PAIRS, ";x;");
  assert.deepEqual(wordsIn(three, { columns: [0, 1, 2] }), { cause: "width", count: 3 });
  assert.deepEqual(wordsIn(three, { columns: [0, 2] }), PAIRS);
  const many = Array.from({ length: 230 }, (_, n) => [`w${n}`]);
  const { words, stretches } = readList(typed(many));
  assert.deepEqual(words, many.slice(0, 100));
  assert.deepEqual(
    stretches.map(({ from }) => from),
    [0, 100, 130],
  );
  assert.deepEqual(wordsIn(typed(many), { from: 130 }), many.slice(130));
});

test("of a wider spreadsheet, the two columns that can be cards are taken, and the rest named", () => {
  const example = (word) => `Here is a whole sentence that has ${word} in it.`;
  for (const [cellsOf, passedOver] of [
    [([a, b]) => [a, b, `my ${a}`], [2]],
    [([a, b]) => [a, example(a), b], [1]],
    [([a, b], at) => [`Unit ${at >> 1}`, a, b], [0]],
    [([a, b], at) => [a, b, example(a), at >> 1], [2, 3]],
    [([a, b], at) => [a, b, at === 1 ? "a note" : ""], [2]],
  ]) {
    const text = typed(PAIRS.map(cellsOf), "\t");
    assert.deepEqual([wordsIn(text), readList(text).passedOver], [PAIRS, passedOver]);
    assert.deepEqual(readList(text, { columns: [0] }).passedOver, []);
  }
});

test("a named column with a few notes in it costs no line", () => {
  const rows = PAIRS.map((pair, at) => (at === 1 ? [...pair, "a note"] : pair));
  for (const separator of ["\t", ",", ";"]) {
    const text = typed([["English", "Spanish", "Notes"], ...rows], separator);
    assert.deepEqual([wordsIn(text), readList(text).passedOver], [PAIRS, [2]]);
  }
});

test("lines may share a word, so long as enough do not", () => {
  const text = `${typed(PAIRS, ", ")}\nhound, perro`;
  assert.deepEqual(remarksOn(text), ["1 shared, used", "5 shared, used"]);
  assert.equal(ownPack(wordsIn(text), { rules: {}, sets: 5 }).pack.sets, 4);
  assert.deepEqual(wordsIn("a, 1\nb, 1\nc, 2\nd, 3"), { cause: "clash", count: 3 });
  assert.equal(
    mostSets([
      ["b", "c"],
      ["a", "b"],
      ["c", "d"],
    ]),
    2,
  );
});

test("what cannot be a list is refused unread", () => {
  for (const [text, fault] of [
    ["a\nb\nc", { cause: "few", count: 3 }],
    [`a\nb${"\u0301\u0323".repeat(49_000)}`, { cause: "endless", line: 2 }],
    [`a${"\t".repeat(90_000)}b`, { cause: "endless", line: 1 }],
    ["a\n".repeat(1001), { cause: "huge" }],
    ["a".repeat(100_001), { cause: "huge" }],
    ["PK\x03\x04\0", { cause: "binary" }],
    ['#gofish:{"format":2}\na\nb\nc\nd', { cause: "newer" }],
  ])
    assert.deepEqual(wordsIn(text), fault);
});

const AWKWARD = [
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
  "#deck:x",
  '"',
  "Word",
  "a|b",
];

test("any pack is written as a list, and as a file, that read back the same", () => {
  let seed = 1;
  const pick = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return AWKWARD[seed % AWKWARD.length];
  };
  for (let round = 0; round < 90; round++) {
    const width = [1, 2, 4][round % 3];
    const plain = [..."wxyz"].map((name) => Array.from({ length: width }, (_, n) => name + n));
    const words = [Array.from({ length: width }, pick), ...plain];
    assert.deepEqual(wordsIn(writeList(words)), words);
    const langs = ["fr", "", "de", "es"];
    const choice = ownPack(words, { title: "A, b:", langs, sets: 4, rules: { refill: true } });
    assert.deepEqual(outcomeOf({ text: fileText(choice), corrections: {} }).made, choice);
  }
  assert.equal(writeList(PAIRS), typed(PAIRS, ", "));
});

test("every ready-made list is read whole, with no line doubted", async () => {
  await speak("en");
  const all = Object.values(starters()).flat();
  assert.equal(all.length, 37);
  for (const { words } of all) assert.deepEqual(wordsIn(typed(words, ", ")), words);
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
  assert.equal(packIn("#pack=3.abc"), "newer");
});

test("a link is in format 2 only if 0.2.0 would misread it", () => {
  const spoken = (langs) => ownPack(PAIRS, { langs, rules: {} });
  const sharing = ownPack([...PAIRS, ["hound", "perro"]], { rules: {} });
  for (const [choice, format] of [
    [spoken(["es", "es"]), 1],
    [spoken(["en", "es"]), 2],
    [sharing, 2],
  ]) {
    assert.ok(fragmentFor(choice).startsWith(`#pack=${format}.`));
    assert.deepEqual(packIn(fragmentFor(choice)), choice);
  }
});

/** A device that has stored these values. */
function device(values = {}) {
  const stored = new Map(
    Object.entries(values).map(([name, value]) => [
      `gofish.${name}`,
      JSON.stringify({ ...value, format: 1 }),
    ]),
  );
  globalThis.window = {
    localStorage: {
      getItem: (key) => stored.get(key),
      setItem: (key, text) => stored.set(key, text),
    },
  };
  return stored;
}

test("a kept pack keeps its id and its list as typed, through edits and other changes", () => {
  const stored = device({ packs: { list: [SHARED] } });
  const { id } = keptAs(SHARED);
  const other = ownPack(SINGLES, { rules: {} });
  keepPack(other);
  beginDraft(SHARED);
  const text = `Things\n${typed(PAIRS, " - ", () => "• ")}\n• hound - perro`;
  revise({ text });
  const { made } = outcomeOf(editing.now.draft);
  assert.ok(keepDraft(made, SHARED));
  assert.equal(addPacks([other, SHARED, SHARED]), 1);
  assert.deepEqual([keptPack(id), keptPacks()], [made, [made, other, SHARED]]);
  assert.equal(JSON.parse(stored.get("gofish.packs")).format, 2);
  beginDraft(made);
  assert.equal(editing.now.draft.text, text);
  revise({ text: "" });
  beginDraft(made);
  assert.equal(editing.now.draft.text, text);
  discardPack(made);
  assert.equal(keptPack(id), undefined);
});

test("Recall stays off in a kept pack, its link, its file and an edit that was begun before", () => {
  device();
  const on = ownPack(PAIRS, { rules: { play_on: true } });
  const off = withRecall(on, false);
  keepPack(on);
  beginDraft(on);
  revise({ title: "Mine" });
  keepPack(off);
  assert.deepEqual(keptPacks(), [off]);
  assert.deepEqual(packIn(fragmentFor(off)), off);
  assert.deepEqual(outcomeOf({ text: fileText(off), corrections: {} }).made, off);
  beginDraft(off);
  const { pack, rules } = outcomeOf(editing.now.draft).made;
  assert.deepEqual([pack.title, rules.recall], ["Mine", false]);
});

test("a draft that 0.2.0 stored opens with its heading and its language", () => {
  const text = `mine, yours\n${typed(PAIRS, ", ")}`;
  device({ drafts: { drafts: { "": { text, hasTitle: true, lang: "es", rules: {} } } } });
  beginDraft();
  const { pack } = outcomeOf(editing.now.draft).made;
  assert.deepEqual([pack.words, pack.lang], [PAIRS, "es"]);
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
