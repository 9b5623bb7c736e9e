// The list being edited. It is stored as it changes, so closing the editor loses nothing.

import { asList, asObject, isCount, load, save } from "../shell/device/storage.js";
import { slice } from "../shell/lib/state.js";
import { ALL_SEPARATORS } from "./cells.js";
import { readList, refusalOf } from "./list.js";
import { keepPack, keptAs, knownRules, ownPack, withRecall } from "./own.js";
import { writeList } from "./write.js";

/** @import { HouseRules } from "../shell/lib/protocol.js" */
/** @import { PackChoice } from "./choices.js" */
/** @import { Corrections, Remark } from "./list.js" */

/**
 * @typedef {{text: string, corrections: Corrections}} Source
 * @typedef {{title?: string, lang?: string, langs?: string[], sets?: number, rules?: HouseRules}} Settings
 *   What is undefined follows from the text.
 * @typedef {Source & Settings} Draft
 */

/** @type {Draft} */
const BLANK = { text: "", corrections: {} };

export const editing = slice("editing", {
  /** Tells a new pack's draft from that of each kept pack. */
  key: "",
  draft: BLANK,
  /** It is an edit that was left unfinished. */
  isResumed: false,
  /** The browser would not store the pack. */
  isUnsaved: false,
  /** Why the last text or file was not taken. */
  refusal: /** @type {Remark | undefined} */ (undefined),
});

const storedDrafts = () => asObject(load("drafts").drafts);

/** @param {Draft | undefined} draft */
const store = (draft) =>
  save("drafts", { drafts: { ...storedDrafts(), [editing.now.key]: draft } });

/** Undefined if it is blank or damaged. @param {unknown} stored @returns {Source | undefined} */
function checkedSource(stored) {
  const { text, corrections, hasTitle } = asObject(stored);
  if (typeof text !== "string" || !text.trim() || refusalOf(text)) return undefined;
  const { separator, dropsMarkers, columns, ticks, from } = asObject(corrections);
  // 0.2.0 stored only whether the first row is a heading.
  const first = typeof hasTitle === "boolean" && readList(text).rows[0];
  return {
    text,
    corrections: {
      separator: ALL_SEPARATORS.find((one) => one === separator),
      dropsMarkers: typeof dropsMarkers === "boolean" ? dropsMarkers : undefined,
      columns: columns && asList(columns),
      ticks: first ? { [first.key]: !hasTitle } : asObject(ticks),
      from: isCount(from) ? from : undefined,
    },
  };
}

/** As its owner typed it, if it was typed here. @param {PackChoice} choice @returns {Draft} */
function draftOf(choice) {
  const { words = [], title = "", lang, langs, sets } = choice.pack;
  const typed = checkedSource(keptAs(choice)?.source);
  const isTrue = typed && String(readList(typed.text, typed.corrections).words) === String(words);
  const source = isTrue ? typed : { text: writeList(words), corrections: {} };
  // A pack of the usual size goes on growing with its list.
  const chosen = sets === ownPack(words, { rules: choice.rules }).pack.sets ? undefined : sets;
  return { ...source, title, lang, langs, sets: chosen, rules: choice.rules };
}

/** @param {PackChoice} [original] The kept pack to change. */
export function beginDraft(original) {
  editing.reset();
  // Switching Recall must not lose an unfinished edit.
  if (original)
    editing.set({ key: JSON.stringify(withRecall(original, true)), draft: draftOf(original) });
  const stored = storedDrafts()[editing.now.key];
  const source = checkedSource(stored);
  if (!source) return;
  const { hasTitle: _, ...settings } = stored;
  if (original) settings.rules = { ...settings.rules, recall: original.rules.recall };
  editing.set({ draft: { ...settings, ...source }, isResumed: Boolean(original) });
}

/** @param {Partial<Draft>} changes */
export function revise(changes) {
  const draft = { ...editing.now.draft, ...changes };
  editing.set({ draft, refusal: undefined });
  store(draft);
}

/** @param {Corrections} changes */
export const correct = (changes) =>
  revise({ corrections: { ...editing.now.draft.corrections, ...changes } });

/** False if the text cannot be a list, and the editor then says why. @param {string} text */
export function admit(text) {
  const refusal = refusalOf(text);
  if (refusal) editing.set({ refusal });
  return !refusal;
}

/** What was chosen for one list does not hold for the next. @param {string} text @param {Settings} [settings] */
export function replaceList(text, settings) {
  if (!admit(text)) return;
  // A kept pack is still itself, with its name and its rules.
  if (!editing.now.key) editing.set({ draft: BLANK });
  revise({ text, corrections: {}, ...settings });
}

export const endDraft = () => store(undefined);

/** False if the browser would not store it. @param {PackChoice} made @param {PackChoice} [original] */
export function keepDraft(made, original) {
  const { draft } = editing.now;
  // First, since the pack may need the draft's room.
  endDraft();
  if (keepPack(made, original, { text: draft.text, corrections: draft.corrections })) return true;
  store(draft);
  editing.set({ isUnsaved: true });
  return false;
}

/** How its list is read, and its pack unless that has a fault. @param {Draft} draft */
export function outcomeOf(draft) {
  const reading = readList(draft.text, draft.corrections);
  const settings = {
    title: reading.title,
    rules: { play_on: true },
    ...reading.settings,
    ...draft,
  };
  const made = reading.fault
    ? undefined
    : ownPack(reading.words, { ...settings, rules: knownRules(settings.rules) });
  return { reading, made };
}
