import assert from "node:assert/strict";
import { before, test } from "node:test";
import { kindOf } from "../../client/js/cards/kinds.js";
import { cardsText, packName, quoted } from "../../client/js/cards/names.js";
import { handSize, packFrom, packOf, seatCounts } from "../../client/js/cards/pack.js";
import { READY_MADE, rulesAfter } from "../../client/js/packs/choices.js";
import { counts } from "../../client/js/shell/device/wins.js";
import { LANGUAGES } from "../../client/js/shell/lib/i18n.js";
import { CLASSIC_RULES, switchesFor } from "../../client/js/shell/lib/options.js";
import { COMPUTERS_BY_SEAT, RANKS, SUITS } from "../../client/js/shell/lib/protocol.js";
import { pickVoice, segmentsOf } from "../../client/js/sound/voices.js";
import { askFrom, nextPick } from "../../client/js/table/model/choice.js";
import { askOutcome, withPack } from "../../client/js/table/model/connection.js";
import { shownBy } from "../../client/js/table/model/log.js";
import { hintText, narrate } from "../../client/js/table/model/sentences.js";
import { topicOf } from "../../client/js/table/model/tips.js";
import { ask, filesIn, speak, view } from "./support.js";

before(() => speak("en"));

const at = ({ pack, rules }, more) => view({ pack, options: { rules, pack }, ...more });
const WORDS = {
  pack: {
    art: "words",
    sets: 4,
    words: [
      ["dog", "perro"],
      ["{name}", "$&"],
      ["taxi", "taxi"],
      ["a", "b"],
    ],
  },
  rules: { matches: true },
};

test("an ask names what is wanted, in the pack's own terms", () => {
  for (const [choice, rank, suits, wanted] of [
    [READY_MADE.creatures, "4", undefined, "turtles"],
    [READY_MADE.families, "A", ["D"], "“Granny Crab”"],
    [READY_MADE.count, "3", ["H", "D"], "“3 fish”"],
    [READY_MADE.count, "A", ["S", "C"], "“1”"],
    [READY_MADE.ten, "3", ["H", "D"], "“7”"],
    [READY_MADE.ten, "5", ["H", "D"], "red “5”"],
    [WORDS, "A", ["H", "D"], "“perro”"],
    [WORDS, "2", ["S", "C"], "“{name}”"],
    [WORDS, "3", ["S", "C"], "black “taxi”"],
    [{ rules: { matches: true } }, "K", ["H", "D"], "red kings"],
    [{ rules: { families: true } }, "K", ["C"], "the king of clubs"],
  ])
    assert.equal(
      narrate(at(choice), { ...ask(1, 0, rank), suits }),
      `Nova asks you for ${wanted}.`,
    );
});

test("in every language, each lot of a ready-made pack has a name of its own", async () => {
  for (const tag of Object.keys(LANGUAGES)) {
    await speak(tag);
    for (const choice of Object.values(READY_MADE)) {
      const pack = packOf(at(choice));
      const cards = RANKS.slice(0, pack.sets).flatMap((rank) =>
        [...SUITS].map((suit) => rank + suit),
      );
      const names = new Set(cards.map((card) => cardsText(pack, [card])));
      assert.equal(names.size, pack.sets * pack.kind.lots.length, `${tag} ${packName(pack)}`);
    }
  }
  await speak("en");
});

test("under families an ask needs a card that the hand lacks, unless only one is left", () => {
  const table = at(READY_MADE.families, { hand: ["AS", "2S", "2H", "2C"] });
  assert.equal(nextPick(table, { rank: "A", target: 1 }), "suit");
  assert.equal(askFrom(table, { rank: "A", suit: "S", target: 1 }), undefined);
  assert.deepEqual(askFrom(table, { rank: "A", suit: "C", target: 1 }), {
    rank: "A",
    suit: "C",
    target: 1,
  });
  assert.deepEqual(askFrom(table, { rank: "2", target: 1 }), { rank: "2", suit: "D", target: 1 });
  const state = { view: view({ move: 1 }), events: [{ ...ask(0, 1, "A"), suits: ["H"] }] };
  const fate = (suit) => askOutcome({ move: 0, rank: "A", target: 1, suit }, state);
  assert.deepEqual([fate("H"), fate("C")], ["played", "lost"]);
});

test("hints, tips and the memory aid follow the kind", () => {
  const table = at(WORDS, { hand: ["AH"] });
  assert.equal(
    hintText(table, { rank: "A", target: 1, reason: "shown", chance: 1 }),
    "Try asking Nova for “dog”. The play so far shows that Nova has it.",
  );
  const events = [{ type: "deal" }, { type: "turn", seat: 0 }, { type: "book" }];
  assert.deepEqual(
    events.map((event) => topicOf(table, event)),
    ["matches", "ask.matches", "book"],
  );
  const log = [{ ...ask(1, 0, "A"), suits: ["S", "C"] }];
  assert.deepEqual(shownBy(kindOf(WORDS.rules), log, 1), [{ rank: "A", suit: "H" }]);
});

test("a short pack deals smaller hands, and seats fewer", () => {
  assert.deepEqual([handSize({ sets: 13 }, 8), handSize({ sets: 5 }, 2)], [5, 5]);
  assert.deepEqual(seatCounts({ sets: 5 }), [2, 3, 4]);
});

test("a game keeps its pack until the next deal, whatever is chosen meanwhile", () => {
  const bare = { art: "words", sets: 4 };
  const next = (events, setting) =>
    withPack({ events, view: view({ options: { rules: {}, pack: setting } }) }, at(WORDS)).view;
  assert.deepEqual(next([], bare).options.pack, WORDS.pack);
  assert.deepEqual(next([], { sets: 13 }).pack, WORDS.pack);
  assert.deepEqual(next([], { sets: 13 }).options.pack, { sets: 13 });
  assert.equal(next([{ type: "deal" }], { sets: 13 }).pack, undefined);
});

test("a pack brings its kind of book, and leaves the other house rules", () => {
  const rules = rulesAfter({ pairs: true, refill: true }, READY_MADE.ten);
  assert.deepEqual(rules, { refill: true, matches: true, play_on: true });
  assert.deepEqual(
    [rules, {}].map((one) => switchesFor(one).includes("pairs")),
    [false, true],
  );
});

test("only the classic game counts for records", () => {
  const counted = Object.keys(READY_MADE).filter((name) => counts(at(READY_MADE[name])));
  assert.deepEqual(counted, ["cards"]);
  assert.equal(counts(at({ pack: { sets: 7 }, rules: CLASSIC_RULES })), false);
});

test("a pack's words are spoken in its language, and the rest in the reader's", () => {
  const foreign = new Map(["2 + (2)", "Nova"].map((word) => [quoted(word), "es"]));
  assert.deepEqual(segmentsOf("Nova asks for “2 + (2)”.", "en", foreign), [
    { text: "Nova asks for ", lang: "en" },
    { text: "“2 + (2)”", lang: "es" },
  ]);
  const voices = ["fil-PH", "fi-FI"].map((lang) => ({
    lang,
    name: "",
    voiceURI: "",
    localService: true,
    default: false,
  }));
  assert.equal(pickVoice(voices, "fi", []).lang, "fi-FI");
});

test("a pack is named by its title, or else by what it is", () => {
  const names = [{}, { sets: 7 }, { art: "words", title: "Week 3" }].map((one) =>
    packName(packFrom(one, {})),
  );
  assert.deepEqual(names, ["Classic cards", "A short game", "Week 3"]);
});

test("every computer has a face", () => {
  const faces = filesIn("art").get("faces.svg");
  for (const name of Object.values(COMPUTERS_BY_SEAT).flat())
    assert.ok(faces.includes(`id="${name.toLowerCase()}"`), name);
});
