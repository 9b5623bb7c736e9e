import assert from "node:assert/strict";
import { test } from "node:test";
import { checkedPrefs, muteToggled } from "../../client/js/shell/device/prefs.js";
import { deviceTickets, forget, remember } from "../../client/js/shell/device/tickets.js";
import { flush, slice, whenChanged } from "../../client/js/shell/lib/state.js";
import { pickVoice } from "../../client/js/sound/voices.js";

test("damaged preferences give way to defaults, one by one", () => {
  const { level, theme, rules, computers } = checkedPrefs({
    level: 7,
    theme: "dark",
    rules: [],
    computers: 99,
  });
  assert.deepEqual([level, theme, rules.pairs, computers], ["medium", "dark", false, 1]);
});

test("mute silences tunes and speech, and brings back just what was on", () => {
  const press = (chosen) => ({ ...chosen, ...muteToggled(chosen) });
  const heard = ({ sound, speech }) => [sound, speech];
  assert.deepEqual(heard(press(checkedPrefs({}))), [true, false]);
  for (const sound of [true, false]) {
    const muted = press(checkedPrefs({ sound, speech: true }));
    assert.deepEqual(
      [heard(muted), heard(press(muted))],
      [
        [false, false],
        [sound, true],
      ],
    );
  }
});

test("one classic game never pushes another off the device", () => {
  const [first, second] = ["A", "B"].map((code) => ({ code, token: code }));
  const codes = () => deviceTickets("classic").map(({ code }) => code);
  remember("classic", first);
  remember("classic", second);
  assert.deepEqual(codes(), ["B", "A"]);
  forget(second);
  assert.deepEqual(codes(), ["A"]);
});

test("watchers see many changes as one, and none that cancels out", () => {
  const counter = slice("counter", { count: 0 });
  const heard = [];
  whenChanged(
    () => counter.now.count,
    (...change) => heard.push(change),
  );
  for (const counts of [
    [1, 2],
    [3, 2],
  ]) {
    for (const count of counts) counter.set({ count });
    flush();
  }
  assert.deepEqual(heard, [[2, 0]]);
});

test("no novelty voice is picked, though WebKit calls every voice the default", () => {
  const voice = (name, voiceURI, lang, more) => ({
    name,
    voiceURI,
    lang,
    localService: true,
    default: true,
    ...more,
  });
  const voices = [
    voice("Bad News", "Bad News", "en-US"),
    voice("Bulles", "com.apple.speech.synthesis.voice.Bubbles", "en-US"),
    voice("Oma", "com.apple.eloquence.en-GB.Grandma", "en-GB"),
    voice("Cloud", "cloud", "en-GB", { localService: false }),
    voice("Samantha", "com.apple.voice.compact.en-US.Samantha", "en-US"),
    voice("Daniel", "com.apple.voice.compact.en-GB.Daniel", "en-GB"),
  ];
  assert.equal(pickVoice(voices, "en", []).name, "Samantha");
  assert.equal(pickVoice(voices, "en", ["en-GB"]).name, "Daniel");
  assert.equal(pickVoice(voices.slice(0, 4), "en", []), null);
});
