import assert from "node:assert/strict";
import { before, test } from "node:test";
import { knowledgeLines, momentText } from "../../client/js/replay/findings.js";
import { hintText } from "../../client/js/table/model/sentences.js";
import { ask, speak, view } from "./support.js";

before(() => speak("en"));

test("a hint names one ask and gives its reason, even if it leaves a sure hit", () => {
  const passed = { rank: "K", target: 2, why: "exposes" };
  assert.equal(
    hintText(view(), { rank: "2", target: 1, reason: "chance", chance: 0.25, passed }),
    "Try asking Nova for twos. You hold just one, so you have little to lose. The chance is about 25%.",
  );
});

test("a hit that follows from counting is no estimate", () => {
  const text = hintText(view(), { rank: "2", target: 1, reason: "likeliest", chance: 1 });
  assert.match(text, /Nova must have what you need/);
});

test("under families, the review names the very cards that were known", () => {
  const knew = {
    hand: ["KS"],
    holds: [{}, { K: 2, 7: 1 }, {}],
    lacks: [[], [], []],
    holds_lots: [[], ["KH", "7D"], []],
    lacks_lots: [[], [], ["KC"]],
  };
  const table = view({ options: { rules: { families: true } } });
  assert.deepEqual(knowledgeLines(table, { events: [ask(0, 1, "K")], knew }).slice(1), [
    "Nova had at least one seven of diamonds and 2 kings (one king of hearts).",
    "Rex had none of these: the king of clubs.",
  ]);
});

test("a key moment says what came of a slip", () => {
  const step = { events: [ask(0, 1, "K")], taken: { step: 9, seat: 2, count: 2 } };
  assert.equal(
    momentText(view(), step, { kind: "gave_away", step: 1, seat: 1, rank: "K" }),
    "By asking for kings, you gave a secret away. Rex took 2 kings at ask 9. That book went to Nova.",
  );
});
