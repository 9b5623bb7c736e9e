import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { keepPack, keptPacks } from "../../client/js/packs/own.js";
import {
  begunDays,
  doneDays,
  dropLostTry,
  keepDays,
  streaksOf,
} from "../../client/js/progress/daily-results.js";
import { changesToSuggest, figuresOf } from "../../client/js/progress/next-table.js";
import { fileText, merge, savedIn } from "../../client/js/records/file.js";
import { migrate } from "../../client/js/shell/device/migrations.js";
import { recentGames, rememberGame } from "../../client/js/shell/device/recent.js";
import { save } from "../../client/js/shell/device/storage.js";
import { counter, ownHistory, recordFor } from "../../client/js/shell/device/wins.js";
import { CLASSIC_RULES } from "../../client/js/shell/lib/options.js";
import { ask, seat, view } from "./support.js";

/** From now on, storage is this device's. */
function use(device = new Map()) {
  const localStorage = { getItem: (key) => device.get(key), setItem: device.set.bind(device) };
  globalThis.window = { localStorage };
  return device;
}
beforeEach(() => use());

let played = 0;
function finish(winners, { level = "medium", computers = 1, books = 7, events = [] } = {}) {
  const others = Array(computers).fill(seat("Rex", { kind: "computer" }));
  const over = view({
    game: `game${played++}`,
    result: { winners },
    seats: [seat("You", { books: Array(books).fill("A") }), ...others],
    options: { level, rules: CLASSIC_RULES },
  });
  counter()(over, [{ type: "deal" }, ...events]);
  rememberGame(over);
  return over;
}
const [WON, TIED, LOST] = [[0], [0, 1], [1]];
function releasedRecords(counted, record) {
  save("records", { tables: { "medium/1": record }, counted });
  migrate();
}

test("a game counts once, with its own asks and hits, on top of the released totals", () => {
  releasedRecords(["a", "b"], { games: 2, wins: 1, best: 9 });
  const give = (from, target) => ({ type: "give", seat: from, target });
  const events = [ask(0, 1, "K"), give(1, 0), ask(0, 1, "2"), ask(1, 0, "K"), give(0, 1)];
  counter()(finish(WON, { events }), []);
  assert.deepEqual(recordFor("medium", 1), { games: 3, wins: 2, best: 9 });
  assert.deepEqual(figuresOf(ownHistory().games), { streak: 1, longest: 1, hitRate: 0.5 });
  assert.deepEqual([recentGames()[0].level, recentGames()[0].outcome], ["medium", "won"]);
});

test("a shared device's game is among the recent ones, and a watcher's is not", () => {
  const seats = [seat("Ana"), seat("Ben")];
  const over = view({ game: "g", mode: "friends", you: null, seats, result: { winners: [0] } });
  rememberGame({ ...over, me: "Watcher" });
  assert.deepEqual(recentGames(), []);
  rememberGame({ ...over, me: "Ben" });
  const [{ kind, name, opponents, winners }] = savedIn(fileText()).recent;
  assert.deepEqual([kind, name, opponents, winners], ["shared", "Ben", ["Ana"], ["Ana"]]);
});

test("totals join the history once, less the games that it has already", () => {
  const device = use();
  const { game } = finish(WON, { books: 8 });
  releasedRecords(["a", "b", game], { games: 3, wins: 2, best: 9 });
  migrate();
  const batch = { games: ["a", "b"], totals: { "medium/1": { games: 2, wins: 1, best: 9 } } };
  assert.deepEqual(ownHistory().batches, [batch]);
  assert.deepEqual(recordFor("medium", 1), { games: 3, wins: 2, best: 9 });
  assert.equal(device.get("gofish.records"), '{"format":1}');
});

test("totals stay where they are until the browser has room for them in the history", () => {
  const old = JSON.stringify({ format: 1, tables: { "easy/2": { games: 4, wins: 1, best: 5 } } });
  const device = use(new Map([["gofish.records", old]]));
  window.localStorage.setItem = (key, text) => {
    if (key === "gofish.history") throw new Error("Full");
    device.set(key, text);
  };
  migrate();
  assert.deepEqual([recordFor("easy", 2).games, device.get("gofish.records")], [4, old]);
  use(device);
  save("history", {});
  migrate();
  assert.deepEqual(recordFor("easy", 2), { games: 4, wins: 1, best: 5 });
});

test("a tie ends a run of wins", () => {
  for (const winners of [WON, WON, WON, TIED, WON]) finish(winners);
  const { streak, longest } = figuresOf(ownHistory().games);
  assert.deepEqual([streak, longest], [1, 3]);
});

test("a few wins suggest the next level, until it has been tried", () => {
  const after = (winners) => finish(winners) && changesToSuggest("medium", 1, false);
  assert.deepEqual([WON, LOST, WON, WON, LOST].map(after), [[], [], [], [{ level: "hard" }], []]);
  for (const winners of [LOST, LOST, LOST]) finish(winners, { level: "hard" });
  assert.deepEqual(after(WON), []);
  for (const winners of [WON, WON, WON]) finish(winners, { level: "expert" });
  assert.deepEqual(changesToSuggest("expert", 1, false), []);
});

test("several losses at a big table suggest a smaller one, and the aid if it is off", () => {
  const after = (winners) =>
    finish(winners, { computers: 3 }) && changesToSuggest("medium", 3, false);
  const both = [{ computers: 2 }, { memoryAid: true }];
  assert.deepEqual([LOST, TIED, LOST, LOST, LOST].map(after), [[], [], [], [], both]);
  assert.deepEqual(changesToSuggest("medium", 3, true), [{ computers: 2 }]);
});

/** From a local time with its offset, as in 2026-03-02T08:00-08:00. */
const moment = (time) => ({ at: Date.parse(time), zone: -60 * Number(time.slice(-6, -3)) });
const streakOf = (now, ...times) =>
  streaksOf(Object.fromEntries(times.map((one) => [one.slice(0, 10), moment(one)])), moment(now));

test("a streak lasts through the next day, and ends with a day that is missed", () => {
  const days = ["2026-02-28T00:01+01:00", "2026-03-01T23:59+01:00"];
  assert.deepEqual(streakOf("2026-03-02T23:59+01:00", ...days), { streak: 2, longest: 2 });
  assert.deepEqual(streakOf("2026-03-03T00:01+01:00", ...days), { streak: 0, longest: 2 });
  const later = "2026-03-03T00:01+01:00";
  assert.deepEqual(streakOf(later, ...days, later), { streak: 1, longest: 2 });
});

test("travel breaks no streak, whether it skips a date or repeats one", () => {
  const [monday, wednesday] = ["2026-03-02T20:00-08:00", "2026-03-04T09:00+11:00"];
  assert.equal(streakOf(wednesday, "2026-03-01T09:00-08:00", monday).streak, 2);
  assert.equal(streakOf(wednesday, monday, wednesday).streak, 2);
  const backWest = "2026-03-03T18:00-08:00";
  assert.equal(streakOf(backWest, monday, wednesday).streak, 2);
  assert.equal(streakOf(backWest, monday, wednesday, backWest).streak, 3);
  assert.equal(streakOf("2026-03-06T09:00+11:00", monday).streak, 0);
});

test("a change of the clocks is no travel", () => {
  const [saturday, monday] = ["2026-03-07T23:30-05:00", "2026-03-09T12:00-04:00"];
  assert.deepEqual(streakOf(monday, saturday, monday), { streak: 1, longest: 1 });
  assert.equal(streakOf(monday, saturday).streak, 0);
  assert.equal(streakOf("2026-11-02T00:30-05:00", "2026-10-31T23:30-04:00").streak, 0);
  assert.equal(streakOf("2026-11-02T23:30-05:00", "2026-11-01T00:30-04:00").streak, 1);
  assert.equal(streakOf(monday, saturday, "2026-03-08T23:59-04:00", monday).streak, 3);
});

test("a streak stands while finishing a day's deal would save it", () => {
  const on = (...numbers) =>
    Object.fromEntries(numbers.map((n) => [`2026-05-0${n}`, moment(`2026-05-0${n}T23:50+02:00`)]));
  const now = moment("2026-05-04T00:10+02:00");
  assert.deepEqual(streaksOf(on(1, 2), now, on(3)), { streak: 2, longest: 2 });
  assert.equal(streaksOf(on(1, 2), now).streak, 0);
  assert.equal(streaksOf(on(1), now, on(3)).streak, 0);
  assert.equal(streaksOf(on(1), now, on(2)).streak, 0);
  assert.deepEqual(streaksOf(on(1, 2, 4), now, on(3)), { streak: 2, longest: 2 });
});

const PACK = {
  pack: { art: "words", sets: 4, words: [["été"], ["قط"], ["🐟"], ["<b>"]] },
  rules: {},
};
const day = (at, books) => ({ at, zone: 0, game: `day${at}`, books, outcome: "lost", expert: 4 });
const load = (text) => merge(savedIn(text));

test("files passed round three devices count every game once", () => {
  const phone = use();
  releasedRecords(["a", "b", "c"], { games: 3, wins: 2, best: 10 });
  finish(WON);
  const early = fileText();
  finish(LOST);
  const fromPhone = fileText();
  use();
  releasedRecords(["d"], { games: 1, wins: 0, best: 3 });
  finish(WON, { books: 11 });
  assert.deepEqual(
    [early, fromPhone, fromPhone].map((text) => load(text).games),
    [4, 1, 0],
  );
  const [fromTablet, all] = [fileText(), { games: 7, wins: 4, best: 11 }];
  assert.deepEqual(recordFor("medium", 1), all);
  for (const device of [phone, new Map()]) {
    use(device);
    for (const text of [fromTablet, early, fileText(), fromPhone]) load(text);
    assert.deepEqual([recordFor("medium", 1), recentGames().length], [all, 3]);
  }
});

test("a result that is shown again after its file was loaded is not counted again", () => {
  const [over, text] = [finish(WON), fileText()];
  use();
  load(text);
  counter()(over, []);
  assert.equal(recordFor("medium", 1).games, 1);
});

test("packs and first tries travel, in ASCII, and no seat does", () => {
  keepPack(PACK);
  const begun = { at: 9, zone: 0, code: "CDFHJK", token: "secret" };
  keepDays({ "2026-01-01": day(1, 2), "2026-01-02": day(6, 3), "2026-01-03": begun });
  const text = fileText();
  assert.doesNotMatch(text, /secret|[^\n -~]/);
  use();
  keepDays({ "2026-01-01": day(2, 9), "2026-01-02": day(5, 8) });
  assert.deepEqual([load(text).packs, load(text).packs, keptPacks()], [1, 0, [PACK]]);
  assert.deepEqual(
    Object.values(doneDays()).map(({ books }) => books),
    [2, 8],
  );
});

test("a file leaves an earlier try under way, and its own counts if that one is lost", () => {
  const [early, late] = ["2026-01-01", "2026-01-02"];
  keepDays({ [early]: day(5, 2), [late]: day(5, 3) });
  const text = fileText();
  use();
  const begun = (at) => ({ at, zone: 0, code: "CDFHJK", token: "secret" });
  keepDays({ [early]: begun(4), [late]: begun(6) });
  assert.deepEqual([load(text).days, load(text).days], [1, 0]);
  assert.deepEqual([Object.keys(begunDays()), Object.keys(doneDays())], [[early], [late]]);
  dropLostTry(early, begun(4));
  assert.deepEqual(doneDays()[early], day(5, 2));
});

test("a file that is wrong anywhere is refused whole, with the reason", () => {
  releasedRecords(["a"], { games: 1, wins: 1, best: 7 });
  finish(WON);
  const text = fileText();
  const changed = (change) => savedIn(JSON.stringify({ ...JSON.parse(text), ...change }));
  const [game] = JSON.parse(text).games;
  const others = ["", "null", "[]", "a,b\n1,2", '{"format":1,"deck":[]}'];
  for (const other of others) assert.equal(savedIn(other), "wrong");
  assert.equal(savedIn(text.slice(0, -20)), "damaged");
  assert.equal(changed({ format: 3 }), "newer");
  for (const change of [
    { games: [game, { ...game, books: -1 }] },
    { games: [{ ...game, table: "__proto__" }] },
    { batches: [{ games: ["x"], totals: { "easy/1": { games: 1, wins: 2, best: 0 } } }] },
    { days: { "2026-02-30": day(1, 2) } },
    { days: [] },
    { recent: [null] },
    { packs: [{ pack: { words: [["one"]] } }] },
  ])
    assert.equal(changed(change), "damaged", JSON.stringify(change));
});
