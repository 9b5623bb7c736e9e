import assert from "node:assert/strict";
import { before, test } from "node:test";
import { cueOf, stalemateWords, waitOf } from "../../client/js/hands-on/cues.js";
import { ask, seat, seen, speak, view } from "./support.js";

before(() => speak("en"));

const computer = (name) => seat(name, { kind: "computer" });
const little = (more) =>
  view({
    mode: "friends",
    seats: [seat("Mia"), seat("Oma"), computer("Rex")],
    options: { rules: {}, little_ones: true },
    ...more,
  });
const ALONE = { seats: [seat("Mia"), computer("Nova")] };

const asked = (hand, more) =>
  seen(little({ turn: 1, hand, waiting: { seat: 0, for: "answer" }, ...more }), {
    log: [ask(1, 0, "K")],
  });
const picked = (rank, more) => seen(little(more), { choice: { rank } });
const aloud = (state) => {
  const { selector: _pointed, written: _read, ...rest } = cueOf(state, true);
  return rest;
};

test("within another player's hearing, the voice says the same whatever is in the hand", () => {
  const adults = { options: { rules: {} } };
  for (const more of [{}, adults])
    assert.deepEqual(aloud(asked(["KS"], more)), aloud(asked(["2S"], more)));
  assert.deepEqual(aloud(picked("K")), aloud(picked("2")));
  assert.equal(cueOf(asked(["KS"])).selector, '.hand [data-rank="K"]');
  assert.equal(cueOf(asked(["2S"])).selector, ".go-fish");
});

test("against computers it says all that helps", () => {
  assert.deepEqual(aloud(asked(["KS"], ALONE)), {
    question: "Nova asks you for kings.",
    words: "You have it! Tap it to hand it over.",
  });
  assert.equal(aloud(picked("K", ALONE)).words, "Who has kings? Tap a face.");
});

test("a child is told to wait while a grown-up thinks, drops out or pauses", () => {
  const away = [seat("Mia"), seat("Oma", { away: true })];
  const cases = [
    [{ turn: 1 }, { why: "thinking", seat: 1 }, "Oma is thinking."],
    [{ waiting: { seat: 1, for: "answer" } }, { why: "thinking", seat: 1 }, "Oma is thinking."],
    [{ turn: 1, seats: away }, { why: "away", seat: 1 }, "Oma has gone for a moment."],
    [{ paused: true }, { why: "paused" }, "We are taking a break."],
    [{ stalled: true }, { why: "offline" }, "The game has stopped for a moment."],
  ];
  for (const [more, wait, words] of cases) {
    const state = seen(little(more));
    assert.deepEqual(waitOf(state), wait);
    assert.ok(cueOf(state).words.startsWith(`${words} Wait a little`), words);
  }
  assert.equal(waitOf(seen(little())), undefined);
  assert.equal(cueOf(seen(little({ turn: 2 }))), undefined);
});

test("a child is warned of a stalemate, and told when it has ended the game", () => {
  const words = (more) => stalemateWords(seen(little(more)));
  assert.equal(words({}), "");
  assert.equal(words({ stalemate_in: null }), "");
  assert.match(words({ stalemate_in: 2 }), /the game will end/);
  assert.match(words({ result: { reason: "stalemate" } }), /so the game is over/);
  assert.equal(words({ result: { reason: "all_books" } }), "");
});
