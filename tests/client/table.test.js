import assert from "node:assert/strict";
import { before, test } from "node:test";
import { kindOf } from "../../client/js/cards/kinds.js";
import { askFrom } from "../../client/js/table/model/choice.js";
import {
  askOutcome,
  expectedRules,
  isRepeat,
  isWorthTelling,
} from "../../client/js/table/model/connection.js";
import { layOut } from "../../client/js/table/model/layout.js";
import { explained, logOf, shownBy } from "../../client/js/table/model/log.js";
import { asPlayed, stepsOf } from "../../client/js/table/model/scene.js";
import {
  narrate,
  narrateEntry,
  spokenText,
  verdict,
} from "../../client/js/table/model/sentences.js";
import { captionOf, noticeOf, showsRecap } from "../../client/js/table/model/status.js";
import { mayAsk } from "../../client/js/table/model/table.js";
import { ask, draw, seat, seen, speak, view } from "./support.js";

before(() => speak("en"));

const MISS = [
  ask(0, 1, "K"),
  { type: "go_fish", seat: 1 },
  draw(0, "3H"),
  { type: "turn", seat: 1 },
];

test("an ask is sent again after a drop, and is known to be played or lost", () => {
  const mine = { rank: "K", target: 1, move: 4 };
  const fate = (move, events, snapshot) =>
    askOutcome(mine, { view: view({ move }), events, snapshot });
  assert.equal(fate(4, [], false), "waiting");
  assert.equal(fate(4, [], true), "resend");
  assert.equal(fate(6, [ask(0, 2, "2"), ask(0, 1, "K"), ask(1, 0, "5")], true), "played");
  assert.equal(fate(5, [ask(0, 1, "K"), ask(0, 1, "2")], true), "lost");
});

test("a command on its way is not sent twice, and a later one builds on it", () => {
  const pairs = { type: "configure", rules: { pairs: true } };
  const connection = { view: view(), unanswered: [pairs, { type: "start" }] };
  assert.ok(isRepeat(connection, { type: "start" }));
  assert.ok(!isRepeat(connection, pairs));
  assert.deepEqual(expectedRules(connection), { pairs: true });
  assert.deepEqual(expectedRules({ ...connection, unanswered: [] }), {});
});

test("a refused deal is no news if the cards have been dealt", () => {
  const refused = (type, phase) =>
    isWorthTelling({ view: view({ phase }), unanswered: [{ type }] }, "not_allowed");
  assert.deepEqual(
    [
      refused("start", "playing"),
      refused("rematch", "playing"),
      refused("start", "over"),
      refused("configure", "playing"),
    ],
    [false, false, true, true],
  );
});

test("asking waits for the turn, the connection, the last ask and the animation", () => {
  const ready = seen(view());
  assert.ok(mayAsk(ready));
  for (const change of [
    { view: view({ turn: 1 }) },
    { view: view({ paused: true }) },
    { view: view({ you: null, turn: null }) },
    { connection: { isOnline: false } },
    { connection: { isOnline: true, asking: {} } },
    { isAnimating: true },
  ])
    assert.ok(!mayAsk({ ...ready, ...change }), JSON.stringify(change));
});

test("a choice makes an ask only with a rank held and a player who holds cards", () => {
  const alone = view({ seats: [seat("You"), seat("Nova", { cards: 0 }), seat("Rex")] });
  assert.equal(askFrom(view(), { rank: "K" }), undefined);
  assert.equal(askFrom(view(), { rank: "9", target: 1 }), undefined);
  assert.deepEqual(askFrom(alone, { rank: "K", target: 1 }), { rank: "K", target: 2 });
});

test("cards are in the air between leaving one hand and reaching another", () => {
  const [left, landed] = stepsOf(view(), { type: "give", seat: 1, target: 0, cards: ["2H"] });
  const counts = (scene) => scene.seats.map(({ cards }) => cards);
  assert.deepEqual(
    [counts(left), counts(landed)],
    [
      [7, 6, 7],
      [8, 6, 7],
    ],
  );
  assert.deepEqual(landed.hand, ["2S", "2H", "KS", "KH"]);
});

test("a draw that no miss caused is given its reason", () => {
  const all = ["2S", "2H", "2D", "3S", "3H", "3D", "4S"];
  const events = [
    { type: "deal", cards: [] },
    ...MISS,
    { type: "give", seat: 1, target: 2, cards: all },
    { type: "turn", seat: 1 },
    draw(1),
  ];
  const told = logOf(view(), events).filter(({ type }) => type === "draw");
  assert.deepEqual(
    told.map((event) => narrate(view(), event)),
    ["You draw one three.", "Nova’s hand is empty. Nova draws a card."],
  );
  const alone = explained(view(), draw(0, "AS"), { type: "turn", seat: 0 });
  assert.equal(narrate(view(), alone), "You have nobody to ask. You draw one ace.");
  const refills = view({ options: { rules: { refill: true } } });
  assert.equal(explained(refills, draw(1), draw(1)).why, undefined);
});

test("the last ask stays readable under a notice, unless the table plays from memory", () => {
  const paused = seen(view({ paused: true, turn: 1 }), { log: MISS });
  assert.deepEqual([showsRecap(paused), captionOf(paused), noticeOf(paused)], [true, "", "Paused"]);
  assert.equal(showsRecap(seen(view({ options: { aids: false } }), { log: MISS })), false);
});

test("a long outage gives its cause", () => {
  const offline = (obstacle) =>
    noticeOf(seen(view(), { connection: { isOnline: false, obstacle } }));
  assert.equal(offline(""), "No connection. Reconnecting…");
  assert.match(offline("blocked"), /Reconnecting… This network seems to block/);
});

test("the memory aid forgets a rank that was given away", () => {
  const log = [ask(1, 0, "K"), ask(1, 0, "2"), { type: "give", seat: 1, target: 2, cards: ["KD"] }];
  assert.deepEqual(shownBy(kindOf({}), log, 1), [{ rank: "2", suit: undefined }]);
});

test("cards shrink as a hand grows, but never below a finger's width", () => {
  const width = (sizes) => layOut(sizes, { width: 376, height: 160 }, false).card;
  assert.ok(width([1, 1, 1]) > width([2, 1, 1, 1, 1, 1]));
  assert.equal(width(Array(13).fill(3)), 44);
});

test("an ask made in a person's place says so", () => {
  const told = (by, ...seats) => narrate(view(), { ...ask(...seats, "K"), by });
  assert.equal(told("clock", 0, 1), "Time is up. In your place, a computer asks Nova for kings.");
  assert.equal(told("cover", 1, 0), "Autoplay. In Nova’s place, a computer asks you for kings.");
  const spoken = (by) => spokenText(view(), { ...ask(1, 0, "K"), by });
  assert.equal(spoken("cover"), "In Nova’s place, a computer asks you for kings.");
  assert.equal(spoken("clock"), told("clock", 1, 0));
});

test("a leaver keeps their asks, and their win", () => {
  const [you, ana, rex] = [seat("You"), seat("Ana"), seat("Rex")];
  const left = view({ seats: [you, seat("Nova", { former: { ...ana, asks: 1 } }), rex] });
  const entries = [[{ type: "deal" }], [ask(1, 2, "K")], [ask(1, 2, "2")]];
  assert.deepEqual(
    [1, 2].flatMap((number) => narrateEntry(left, entries, number)),
    ["Ana asks Rex for kings.", "Nova asks Rex for twos."],
  );
  const played_by = [you, ana, rex];
  assert.equal(verdict(asPlayed(view({ played_by })), [1]), "Ana wins!");
  assert.equal(verdict(asPlayed(view({ played_by, you: 1 })), [1]), "Ana wins!");
});
