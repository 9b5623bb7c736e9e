// What has been typed into the editor. It is stored as it changes, so closing loses nothing.

import { asObject, load, save } from "../shell/device/storage.js";
import { slice } from "../shell/lib/state.js";
import { LONGEST_TEXT, readList, writeList } from "./list.js";
import { ownPack } from "./own.js";

/** @import { HouseRules } from "../shell/lib/protocol.js" */
/** @import { PackChoice } from "./choices.js" */

/**
 * @typedef {object} Draft What is undefined follows from the text.
 * @property {string} text
 * @property {boolean} [hasTitle]
 * @property {string} [title]
 * @property {string} [lang]
 * @property {number} [sets]
 * @property {HouseRules} rules
 */

/** `key` tells a new pack's draft from that of each kept pack. */
export const editing = slice("editing", {
  key: "",
  draft: /** @type {Draft} */ ({ text: "", rules: { play_on: true } }),
});

const storedDrafts = () => asObject(load("drafts").drafts);

/** @param {Draft | undefined} draft */
const store = (draft) =>
  save("drafts", { drafts: { ...storedDrafts(), [editing.now.key]: draft } });

/** @param {PackChoice} [original] */
export function beginDraft(original) {
  editing.reset();
  if (original) {
    const { words = [], title = "", lang, sets } = original.pack;
    // A pack of the usual size goes on growing with its list.
    const chosen = sets === ownPack(words, { rules: original.rules }).pack.sets ? undefined : sets;
    const draft = { text: writeList(words), title, lang, sets: chosen, rules: original.rules };
    editing.set({ key: JSON.stringify(original), draft });
  }
  const stored = asObject(storedDrafts()[editing.now.key]);
  if (typeof stored.text === "string")
    editing.set({ draft: { ...stored, text: stored.text, rules: asObject(stored.rules) } });
}

/** @param {Partial<Draft>} changes */
export function revise(changes) {
  const draft = { ...editing.now.draft, ...changes };
  editing.set({ draft });
  if (draft.text.length <= LONGEST_TEXT) store(draft);
}

export const endDraft = () => store(undefined);

/** Its pack, or the fault in its list. @param {Draft} draft */
export function outcomeOf(draft) {
  const { words, title, fault } = readList(draft.text, draft.hasTitle);
  const choice = fault ? undefined : ownPack(words, { ...draft, title: draft.title ?? title });
  return { words, title, fault, choice };
}
