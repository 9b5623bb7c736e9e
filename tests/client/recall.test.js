import assert from "node:assert/strict";
import { test } from "node:test";
import { kindOf, withKind } from "../../client/js/cards/kinds.js";
import { cardsText, labelOf, wordsFor } from "../../client/js/cards/names.js";
import { packOf } from "../../client/js/cards/pack.js";
import { READY_MADE, rulesAfter } from "../../client/js/packs/choices.js";
import { partnersFor } from "../../client/js/recall/partners.js";
import { slipsOf } from "../../client/js/recall/slips.js";
import { LANGUAGES } from "../../client/js/shell/lib/i18n.js";
import { RANKS } from "../../client/js/shell/lib/protocol.js";
import { askFrom } from "../../client/js/table/model/choice.js";
import { askOutcome } from "../../client/js/table/model/connection.js";
import { byAsk, logOf } from "../../client/js/table/model/log.js";
import { booksText, hintText, narrate } from "../../client/js/table/model/sentences.js";
import { ask, draw, seat, speak, view } from "./support.js";

const rules = { matches: true, recall: true };
const words = RANKS.map((rank) => [`left ${rank}`, `right ${rank}`]);
const WORDS = { art: "words", sets: 13, words };
const at = (more) => view({ game: "g", pack: WORDS, options: { rules }, hand: ["2S"], ...more });
const slip = (who, rank) => ({ type: "slip", seat: who, rank, partner: "A", suits: ["H", "D"] });
const DEAL = { type: "deal", cards: [] };

await speak("en");

test("the right partner is as likely in each place, and the others are any of the game's", () => {
  const [places, others] = [[0, 0, 0, 0], new Set()];
  for (let game = 0; game < 2000; game++) {
    const { ranks } = partnersFor(at({ game: `g${game}` }), "2");
    places[ranks.indexOf("2")]++;
    for (const rank of ranks) others.add(rank);
  }
  for (const count of places) assert.ok(Math.abs(count - 500) < 70, String(places));
  assert.equal(others.size, 13);
});

test("the four do not change with the turn or the rest of the hand", () => {
  assert.deepEqual(partnersFor(at({ move: 9, hand: ["2C", "KH"] }), "2"), partnersFor(at(), "2"));
});

test("no two of the four read alike, and only one is right", () => {
  const alike = [["Sie", "you"], ["du", "You"], ["sie", "she"], ...words.slice(0, 3)];
  for (const pack of [
    READY_MADE.ten.pack,
    READY_MADE.count.pack,
    { ...WORDS, sets: 6, words: alike },
  ])
    for (const rank of RANKS.slice(0, pack.sets))
      for (const held of "SH") {
        const table = at({ pack, hand: [rank + held] });
        const { ranks, suit } = partnersFor(table, rank);
        assert.ok(ranks.includes(rank) && suit !== held);
        for (const side of [suit, held]) {
          const labels = ranks.map((one) => labelOf(packOf(table), one, side).toLowerCase());
          assert.equal(new Set(labels).size, 4, String(labels));
        }
      }
});

test("the fish in the hand are not counted for the reader, except by a slip", async () => {
  await speak("en");
  const table = at({ pack: READY_MADE.count.pack, hand: ["6H"] });
  const drawn = { type: "draw", seat: table.you, card: "6H", lucky: false };
  assert.doesNotMatch(narrate(table, drawn) + wordsFor(packOf(table), "6").rank, /6/);
  assert.match(cardsText(packOf(table), table.hand), /6 fish/);
  const slip = { type: "slip", seat: table.you, rank: "6", partner: "2", suits: ["S", "C"] };
  assert.match(narrate(table, slip), /6 fish/);
});

test("no ask is whole without a partner", () => {
  assert.equal(askFrom(at(), { rank: "2", target: 1 }), undefined);
  const whole = { rank: "2", target: 1, partner: "K" };
  assert.deepEqual(askFrom(at(), whole), whole);
});

test("hints and books name only the side that is held, and a slip names both", async () => {
  const book = { type: "book", seat: 1, rank: "2", cards: ["2C", "2H"] };
  for (const tag of Object.keys(LANGUAGES)) {
    await speak(tag);
    const reasons = [
      "shown",
      "fish",
      "stall",
      "book",
      "likeliest",
      "no_secret",
      "gather",
      "chance",
    ];
    const hints = reasons.map((reason) =>
      hintText(at(), { rank: "2", target: 1, reason, chance: 1 }),
    );
    for (const text of [...hints, booksText(at(), ["2"]), narrate(at(), book)])
      assert.ok(text.includes("left 2") && !text.includes("right"), text);
    for (const text of [
      booksText(at(), ["3"]),
      narrate(at(), slip(0, "2")),
      narrate(at(), slip(1, "2")),
    ])
      assert.match(text, /left.*right/);
  }
  await speak("en");
});

test("a word that is its own partner is named like any other", () => {
  const pack = { ...WORDS, words: words.map(([left]) => [left, left]) };
  const hint = { rank: "2", target: 1, reason: "fish", chance: 0 };
  assert.equal(hintText(at({ pack }), hint), hintText(at(), hint));
});

test("a slip is a move: it answers the ask, and has its own entry with its draw", () => {
  const sent = { move: 0, rank: "2", target: 1, partner: "A" };
  const events = [slip(0, "2"), draw(0)];
  assert.equal(askOutcome(sent, { view: at({ move: 1 }), events }), "played");
  assert.deepEqual(byAsk(logOf(at(), [DEAL, ...events]))[1], events);
});

test("a player's slips are their own, once for each line, and not those of the seat's last holder", () => {
  const seats = [seat("Ana", { former: { id: "Zoe", asks: 1 } }), seat("Ben")];
  const log = [DEAL, slip(0, "2"), slip(1, "3"), slip(0, "4"), ask(1, 0, "5"), slip(0, "4")];
  const ranksOf = (id) => slipsOf(at({ seats }), log, id).map(({ rank }) => rank);
  assert.deepEqual([ranksOf("Ana"), ranksOf("Ben")], [["4"], ["3"]]);
});

test("Recall comes with one's own partners, and goes with a pack that does not suit it", () => {
  assert.equal(rulesAfter({}, { pack: WORDS, rules: { matches: true } }).recall, true);
  for (const choice of [...Object.values(READY_MADE), { pack: WORDS, rules: {} }])
    assert.ok(!rulesAfter(rules, choice).recall);
  assert.deepEqual(withKind(rules, kindOf({ pairs: true })), { pairs: true });
});
