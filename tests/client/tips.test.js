import assert from "node:assert/strict";
import { before, test } from "node:test";
import { mustWait, tipsAt, topicOf } from "../../client/js/table/model/tips.js";
import { ask, draw, seen, speak, view } from "./support.js";

before(() => speak("en"));

const GO_FISH = { type: "go_fish", seat: 1 };

test("a tip fits the pile and the rules", () => {
  assert.equal(topicOf(view(), GO_FISH), "go_fish");
  assert.equal(topicOf(view({ pile: 0 }), GO_FISH), "dry");
  assert.equal(topicOf(view({ pile: 1 }), draw(1)), "pile");
  assert.equal(topicOf(view({ options: { rules: { pairs: true } } }), { type: "deal" }), "pairs");
  assert.equal(topicOf(view({ hand: [] }), { type: "turn", seat: 0 }), "");
});

test("a tip about one ask goes, unread, when the next begins", () => {
  const next = (tips) => tipsAt(tips, view({ mode: "friends" }), ask(1, 2, "K"), ["listen"]);
  assert.deepEqual(next(["give"]), { tips: [], comingTip: "" });
  assert.deepEqual(next(["aim"]), { tips: ["aim"], comingTip: "" });
});

test("asking counts as reading only the tip that was showing", () => {
  const after = tipsAt(["aim", "ask"], view(), ask(0, 1, "K"), []);
  assert.deepEqual(after, { tips: [], comingTip: "", read: "aim" });
});

test("a tip comes unless it is taught, would be stale, or is for a watcher", () => {
  const coming = (tips, scene, taught) => tipsAt(tips, scene, GO_FISH, taught).comingTip;
  assert.equal(coming([], view(), []), "go_fish");
  assert.equal(coming([], view(), ["go_fish"]), "");
  assert.equal(coming(["listen"], view(), []), "");
  assert.equal(coming([], view({ you: null }), []), "");
});

test("only a solo game waits for a tip", () => {
  const reading = seen(view(), { tips: ["give"] });
  assert.ok(mustWait(reading, view(), GO_FISH));
  assert.ok(!mustWait(reading, view({ mode: "friends" }), GO_FISH));
  assert.ok(!mustWait(reading, view(), ask(0, 1, "K")));
});

test("a tip holds up neither the reader's catch nor their answer, only what follows", () => {
  const reading = seen(view(), { tips: ["go_fish"] });
  const waitingFor = (seat, step) => view({ waiting: { seat, for: step } });
  assert.ok(!mustWait(reading, waitingFor(0, "draw"), draw(0, "AS")));
  assert.ok(!mustWait(reading, waitingFor(0, "answer"), { type: "give", seat: 0, target: 1 }));
  assert.ok(!mustWait(reading, waitingFor(0, "answer"), { type: "go_fish", seat: 0 }));
  assert.ok(mustWait(reading, waitingFor(0, "answer"), draw(1)));
  assert.ok(mustWait(reading, view(), draw(0, "AS")));
});
