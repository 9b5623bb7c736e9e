import assert from "node:assert/strict";
import { test } from "node:test";
import { lookalikesIn, looksLike } from "../../client/js/class/lookalikes.js";
import { optionsFor, tableSizes } from "../../client/js/class/options.js";
import { linesToPractise } from "../../client/js/class/practice.js";
import { withFishCounted } from "../../client/js/class/report-tables.js";
import { READY_MADE } from "../../client/js/packs/choices.js";
import { checkedPack } from "../../client/js/packs/own.js";
import { speak } from "./support.js";

const list = Array.from({ length: 20 }, (_, line) => [`word ${line}`, `partner ${line}`]);

test("a name looks like the same name, typed again", () => {
  const alike = [
    ["Ana", "Ana 2"],
    ["Ana", "ana"],
    ["José", "Jose"],
    ["Sam", "Sam K."],
    ["Mohammed", "Mohamed"],
    ["Sophie", "Sophia"],
    ["Anne-Marie", "annemarie"],
    ["مُحَمَّد", "محمد 2"],
    ["🐟", "🐟 2"],
  ];
  const unlike = [
    ["Ana", "Ava"],
    ["Sam K.", "Sam T."],
    ["Sam", "Samira"],
    ["Pupil 1", "Pupil 12"],
    ["Pupil 1", "Pupil 2"],
    ["...", "Ben"],
  ];
  for (const [pairs, expected] of [
    [alike, true],
    [unlike, false],
  ])
    for (const [one, other] of pairs)
      assert.deepEqual([looksLike(one, other), looksLike(other, one)], [expected, expected], one);
});

test("only a later pupil who is here is taken for one who is away", () => {
  const pairsIn = (...aways) =>
    lookalikesIn(aways.map((away, id) => ({ id, away, name: id ? `Ana ${id + 1}` : "Ana" }))).map(
      ({ absent, newcomer }) => [absent.id, newcomer.id],
    );
  assert.deepEqual(pairsIn(true, false), [[0, 1]]);
  assert.deepEqual(
    [pairsIn(false, true), pairsIn(false, false), pairsIn(true, true)],
    [[], [], []],
  );
});

test("tables suit the pack, and no game stops early", () => {
  const [small, large] = [list.slice(0, 4), list].map((words) => checkedPack({ pack: { words } }));
  assert.deepEqual([optionsFor(small).table_size, optionsFor(large, 6).table_size], [3, 6]);
  assert.deepEqual(tableSizes(small.pack), [2, 3]);
  assert.deepEqual(tableSizes(large.pack), [2, 3, 4, 5, 6]);
  for (const { rules, table_size } of Object.values(READY_MADE).map((one) => optionsFor(one)))
    assert.deepEqual([rules.play_on, rules.end_when_nobody_to_ask, table_size], [true, false, 4]);
});

test("the practice pack has the hardest lines, and enough others for the largest table", () => {
  const report = (lines, hard) =>
    lines.map(([word, partner], at) => ({ word, partner, wrong: Number(at < hard) }));
  assert.deepEqual(linesToPractise(report(list, 8), list), list.slice(0, 8));
  assert.deepEqual(linesToPractise(report(list, 20), list), list.slice(0, 13));
  assert.deepEqual(linesToPractise(report([list[9], list[2]], 1), list), [
    list[9],
    ...[2, 0, 1, 3, 4].map((line) => list[line]),
  ]);
  const sums = [
    ["3 × 4", "12"],
    ["2 × 6", "12"],
  ];
  const words = linesToPractise(report(sums, 2), list);
  assert.deepEqual(words.slice(0, 2), sums);
  assert.equal(tableSizes(checkedPack({ pack: { words } }).pack).at(-1), 6);
});

test("the report counts a row of fish, but not a word that is a fish", async () => {
  await speak("es");
  const line = (word, partner, ...mistakes) => ({
    word,
    partner,
    mistaken_for: mistakes.map((one) => ({ word: one, count: 1 })),
  });
  assert.deepEqual(
    withFishCounted(line("3", "🐟🐟🐟", "🐟", "4")),
    line("3", "3 peces", "1 pez", "4"),
  );
  for (const own of [line("pez", "🐟", "🐕"), line("0", "cero", "🐟")])
    assert.deepEqual(withFishCounted(own), own);
});
