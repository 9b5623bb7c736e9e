import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { SpeechQueue } from "../../client/js/sound/queue.js";
import { pickVoice, segmentsOf } from "../../client/js/sound/voices.js";
import { SpeechEngine, Utterance } from "./speech-engine.js";

const QUESTION = "Nova asks you for crabs.";
const HELP = "You have it! Tap it to hand it over.";

let engine;
let queue;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  engine = new SpeechEngine(70);
  queue = new SpeechQueue(engine, ({ text, lang }) =>
    lang === "voiceless" ? undefined : Object.assign(new Utterance(text), { lang }),
  );
});
afterEach(() => mock.timers.reset());

const say = (kind, text) => queue.add(kind, [{ text, lang: "en" }]);

function pass(ms) {
  for (let passed = 0; passed < ms; passed += 10) mock.timers.tick(10);
}

/** All that is heard from here to silence, with a dash after whatever was cut off. */
function heard() {
  pass(30_000);
  return engine.heard.map(({ text, isWhole }) => (isWhole ? text : `${text}—`));
}

test("at two taps a second on the cards, every question and instruction is heard whole", () => {
  for (let ask = 0; ask < 10; ask++)
    for (let tap = 0; tap < 16; tap++) {
      say("name", tap % 2 ? "crab!" : "starfish!");
      if (tap === 1) say("ask", QUESTION);
      if (tap === 3) say("instruction", HELP);
      pass(500);
    }
  const all = heard();
  const sentences = all.filter((text) => text.includes(" "));
  assert.deepEqual(sentences, Array(10).fill([QUESTION, HELP]).flat());
  assert.ok(all.includes("crab!"));
});

test("a name that would come late is not said", () => {
  say("instruction", HELP);
  say("name", "crab!");
  assert.deepEqual(heard(), [HELP]);
});

test("an instruction is heard out, and then only the latest of those that followed", () => {
  for (const text of ["Who has crabs?", "Who has seals?", "Who has whales?"]) {
    say("instruction", text);
    pass(200);
  }
  assert.deepEqual(heard(), ["Who has crabs?", "Who has whales?"]);
});

test("many wrong tries are corrected once, and the instruction follows", () => {
  for (let tap = 0; tap < 3; tap++) {
    say("correction", "Not quite. Look again!");
    say("instruction", HELP);
    pass(400);
  }
  assert.deepEqual(heard(), ["Not quite. Look again!", HELP]);
});

test("what follows a cancel is not lost, nor ended by the old utterance's late error", () => {
  say("instruction", HELP);
  pass(300);
  queue.withdraw(["instruction"]);
  say("news", "You lay down a book of crabs!");
  say("news", "You win!");
  assert.deepEqual(heard(), [`${HELP}—`, "You lay down a book of crabs!", "You win!"]);
});

test("a new ask drops old news, but no notice", () => {
  say("ask", "Rex asks Nova for seals.");
  say("news", "Go fish!");
  say("notice", "The pond is empty.");
  say("ask", QUESTION);
  assert.deepEqual(heard(), ["Rex asks Nova for seals.", "The pond is empty.", QUESTION]);
});

test("muting stops everything", () => {
  say("ask", QUESTION);
  say("instruction", HELP);
  queue.withdraw();
  queue.retry();
  assert.deepEqual(heard(), [`${QUESTION}—`]);
});

test("an engine that never reports the end does not stop the queue", () => {
  engine.reportsEnd = false;
  say("ask", QUESTION);
  say("instruction", HELP);
  assert.deepEqual(heard(), [QUESTION, HELP]);
});

test("an utterance that fails is tried once more, and no more", () => {
  engine.failures = 3;
  say("ask", QUESTION);
  say("instruction", HELP);
  assert.deepEqual(heard(), [HELP]);
});

test("an instruction that came before the first tap is said after it, unless it was withdrawn", () => {
  for (const isWithdrawn of [true, false]) {
    engine.isLocked = true;
    say("instruction", HELP);
    assert.deepEqual(heard(), []);
    if (isWithdrawn) queue.withdraw(["instruction"]);
    engine.isLocked = false;
    queue.retry();
    queue.retry();
  }
  assert.deepEqual(heard(), [HELP]);
});

test("each phrase is said in its own language, and left out if that has no voice", () => {
  const foreign = new Map(Object.entries({ "“gato”": "es", "“chat”": "fr", "“猫”": "voiceless" }));
  queue.add("news", segmentsOf("Take “gato”, “猫” or \u2068Ana\u2069’s “chat”.", "en", foreign));
  assert.deepEqual(heard(), ["Take ", "“gato”", " or Ana’s ", "“chat”"]);
  assert.deepEqual(
    engine.heard.map(({ lang }) => lang),
    ["en", "es", "en", "fr"],
  );
});

test("Mandarin and Cantonese are never read by each other's voice", () => {
  const pick = (wanted, ...langs) => {
    const voice = { name: "", voiceURI: "", localService: true, default: true };
    const voices = langs.map((lang) => ({ ...voice, lang }));
    return pickVoice(voices, wanted, ["zh-HK"])?.lang;
  };
  const cantonese = ["zh-HK", "zh_HK_#Hant", "zh-MO", "yue-HK"];
  for (const mandarin of ["zh", "zh-CN", "zh-TW", "cmn-Hans-CN"]) {
    assert.equal(pick(mandarin, ...cantonese), undefined);
    assert.equal(pick("zh", ...cantonese, mandarin), mandarin);
    assert.equal(pick("yue", mandarin, "zh-HK"), "zh-HK");
  }
});
