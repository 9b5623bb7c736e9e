import assert from "node:assert/strict";
import { before, test } from "node:test";
import { gridOf, rankOwed, stepOf } from "../../client/js/hands-on/steps.js";
import { suggestion } from "../../client/js/hands-on/suggestion.js";
import { askOutcome, isWorthTelling } from "../../client/js/table/model/connection.js";
import { wantsHandsOn } from "../../client/js/table/model/hands-on.js";
import { mayHurry } from "../../client/js/table/model/hurry.js";
import { bearing } from "../../client/js/table/model/layout.js";
import { sinceLastTurn } from "../../client/js/table/model/log.js";
import { expressionOf } from "../../client/js/table/model/moods.js";
import { captionOf } from "../../client/js/table/model/status.js";
import { mayAsk } from "../../client/js/table/model/table.js";
import { ask, draw, seen, speak, view } from "./support.js";

before(() => speak("en"));

const DEAL = { type: "deal", cards: [] };
const asked = (hand, more) =>
  seen(view({ turn: 1, hand, waiting: { seat: 0, for: "answer" } }), {
    log: [DEAL, { ...ask(1, 0, "K"), ...more }],
  });
const faces = (shown) => [0, 1, 2].map((seat) => expressionOf(shown, seat));

test("cards are owed only if the hand has the very lot that was asked for", () => {
  assert.equal(rankOwed(asked(["2S", "KS"])), "K");
  assert.equal(rankOwed(asked(["2S"])), undefined);
  assert.equal(rankOwed(asked(["KS"], { suits: ["H", "D"] })), undefined);
  assert.equal(rankOwed(asked(["KD"], { suits: ["H", "D"] })), "K");
});

test("a step is offered only to its player, online, unpaused, and once the ask has been shown", () => {
  const due = asked(["KS"]);
  assert.equal(stepOf(due), "answer");
  const changes = [
    { isAnimating: true },
    { view: { ...due.view, paused: true } },
    { view: { ...due.view, you: 2 } },
    { view: { ...due.view, you: null } },
    { connection: { ...due.connection, isOnline: false } },
  ];
  for (const change of changes) assert.equal(stepOf({ ...due, ...change }), undefined);
});

test("while an answer is awaited, the asker cannot ask or hurry, and is told for whom", () => {
  const waiting = seen(view({ waiting: { seat: 1, for: "answer" } }));
  assert.deepEqual([mayAsk(waiting), mayHurry(waiting)], [false, false]);
  assert.equal(captionOf(waiting), "Waiting for Nova to answer…");
  const sent = { type: "ask", move: 0, rank: "K", target: 1 };
  const fate = (event) => askOutcome(sent, { view: waiting.view, events: [event], snapshot: true });
  assert.deepEqual([fate(ask(0, 1, "K")), fate(ask(0, 1, "2"))], ["played", "lost"]);
});

test("a step that the table's timer took first is no error", () => {
  const late = { view: view(), unanswered: [{ type: "draw" }] };
  assert.equal(isWorthTelling(late, "not_your_turn"), false);
  assert.equal(isWorthTelling(late, "unavailable"), true);
});

test("a face shows the same whatever is in a hand, or is drawn", () => {
  assert.deepEqual(faces(asked(["KS"])), faces(asked(["2S"])));
  assert.deepEqual(faces(asked(["KS"])), [
    { mood: "think", at: 1 },
    { mood: "ask", at: 0 },
    { mood: "calm", at: 0 },
  ]);
  const drawing = (card) =>
    seen(view(), { isAnimating: true, log: [ask(0, 1, "2"), draw(0, card)] });
  assert.deepEqual(faces(drawing("KD")), faces(drawing(null)));
});

test("eyes turn towards the other seat, as the reader sees the table", () => {
  assert.deepEqual(bearing(view(), 1, 2), { x: 1, y: 0 });
  assert.ok(bearing(view(), 1, 0).y > 0.8);
  assert.deepEqual(bearing(view({ you: 1 }), 1, "pile"), { x: 0, y: -1 });
});

test("every card of any pile can be tapped, and they fill the pond without scrolling if they can", () => {
  for (const [width, height] of [
    [310, 280],
    [380, 420],
    [440, 230],
    [1080, 440],
  ])
    for (let count = 1; count <= 42; count++) {
      const { across, row } = gridOf(count, { width, height });
      assert.ok(width / across >= 44 && row >= 44);
      assert.ok(Math.ceil(count / across) * row <= height + 1e-6, `${count} in ${width}`);
    }
});

test("a page wants hands-on play by its own choice or the host's, unless it said no here", () => {
  const wants = (chosen, hands_on) => wantsHandsOn(chosen, view({ options: { hands_on } }), "HERE");
  assert.equal(wants({}, false), undefined);
  assert.equal(wants({ handsOn: true }, false), true);
  assert.equal(wants({ handsOffAt: "THERE" }, true), true);
  assert.equal(wants({ handsOffAt: "HERE" }, true), false);
});

test("since your last turn has the others' asks, then your own of this turn", () => {
  const since = (...askers) =>
    sinceLastTurn([DEAL, ...askers.map((seat) => ask(seat, 0, "K"))], 0).map(([one]) => one.seat);
  assert.deepEqual(since(0, 0), []);
  assert.deepEqual(since(1, 2), [1, 2]);
  assert.deepEqual(since(0, 1, 0, 1, 1, 2, 0), [1, 1, 2, 0]);
});

test("the pointer tries every card on every player, and takes a sure hit once the pile is empty", () => {
  const [table, log] = [view({ hand: ["2S", "KS"], pile: 0 }), [DEAL]];
  const next = (choice = {}) => {
    const { rank, target } = suggestion(seen(table, { log, choice }));
    return ask(0, target, rank);
  };
  for (let turn = 0; turn < 4; turn++) log.push(next());
  assert.equal(new Set(log.slice(1).map(({ rank, target }) => rank + target)).size, 4);
  log.push(ask(2, 1, "K"));
  assert.deepEqual(next(), ask(0, 2, "K"));
  assert.equal(next({ rank: "2" }).rank, "2");
});
