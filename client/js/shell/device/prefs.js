// This device's remembered choices, and the tips that have been read on it.

import { CLASSIC_RULES, COMPUTER_COUNTS } from "../lib/options.js";
import { FACES, LEVELS, PACES, RULES } from "../lib/protocol.js";
import { slice } from "../lib/state.js";
import { asList, asObject, load, save } from "./storage.js";

/** @import { Face, Level, Pace } from "../lib/protocol.js" */

const DEFAULTS = {
  level: /** @type {Level} */ ("medium"),
  computers: 1,
  pace: /** @type {Pace} */ ("normal"),
  duelPace: /** @type {Pace} */ ("fast"),
  rules: CLASSIC_RULES,
  name: "",
  face: /** @type {Face | ""} */ (""),
  language: "",
  theme: "auto",
  sound: false,
  talk: true,
  pictures: false,
  speech: false,
  /** What the toolbar's mute turned off, and so will turn on again. */
  mutedSound: true,
  mutedSpeech: false,
  bigCards: false,
  memoryAid: false,
  teach: false,
  handsOn: false,
  /** The code of a table whose host chose hands-on play, and where this player did not want it. */
  handsOffAt: "",
  /** Tunes and speech at a table for little ones, in place of `sound` and `speech`. */
  littleSound: true,
  littleLock: true,
};

/** @typedef {typeof DEFAULTS} Prefs */

export const THEMES = ["auto", "light", "dark"];

/** @type {Record<string, unknown[]>} */
const ALLOWED = {
  level: LEVELS,
  computers: COMPUTER_COUNTS,
  pace: PACES,
  duelPace: PACES,
  face: FACES,
  theme: THEMES,
};

/** What is stored, with a default for whatever is missing or damaged. @param {Record<string, any>} stored */
export function checkedPrefs(stored) {
  const checked = Object.entries(DEFAULTS).map(([name, fallback]) => {
    const value = stored[name];
    const fits =
      ALLOWED[name]?.includes(value) ?? (value !== null && typeof value === typeof fallback);
    return [name, fits ? value : fallback];
  });
  const result = /** @type {Prefs} */ (Object.fromEntries(checked));
  const rules = asObject(result.rules);
  result.rules = Object.fromEntries(RULES.map((rule) => [rule, rules[rule] === true]));
  return result;
}

export const prefs = slice("prefs", checkedPrefs(load("prefs")));

export const reloadPrefs = () => prefs.set(checkedPrefs(load("prefs")));

/** @param {Partial<Prefs>} changes */
export function choose(changes) {
  prefs.set(changes);
  save("prefs", { ...load("prefs"), ...changes });
}

/** @param {Prefs} chosen */
export const isAudible = (chosen) => chosen.sound || chosen.speech;

/** The changes that silence both tunes and speech, or bring back what was on. @param {Prefs} chosen */
export const muteToggled = (chosen) =>
  isAudible(chosen)
    ? { sound: false, speech: false, mutedSound: chosen.sound, mutedSpeech: chosen.speech }
    : { sound: chosen.mutedSound, speech: chosen.mutedSpeech };

/** @returns {string[]} */
export const taughtTopics = () => asList(load("coach").taught);

/** @param {string} topic */
export const markTaught = (topic) =>
  save("coach", { taught: [...new Set([...taughtTopics(), topic])] });

/** Whoever turns it on again wants every tip again, perhaps for another child. @param {boolean} teach */
export function chooseTeaching(teach) {
  if (teach) save("coach", { taught: [] });
  choose({ teach });
}
