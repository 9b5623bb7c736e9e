// The sheet in which a list becomes a pack. The draft is stored as it changes, so closing loses nothing.

import { kindOf, withKind } from "../cards/kinds.js";
import { asObject, load, save } from "../shell/device/storage.js";
import { h } from "../shell/lib/dom.js";
import { isolate, language, t } from "../shell/lib/i18n.js";
import { LONGEST_WORD } from "../shell/lib/protocol.js";
import { slice } from "../shell/lib/state.js";
import { button } from "../shell/ui/buttons.js";
import { choice, toggle } from "../shell/ui/fields.js";
import { moveFocus } from "../shell/ui/focus.js";
import { closeSheet, openSheet } from "../shell/ui/sheets.js";
import { LONGEST_TEXT, readList, writeList } from "./list.js";
import { keepPack, kindsFor, ownPack, setCountsFor } from "./own.js";
import { preview, summaryOf } from "./preview.js";
import { unsavedNotice } from "./share.js";

/** @import { HouseRules } from "../shell/lib/protocol.js" */
/** @import { PackChoice } from "./choices.js" */
/** @import { Fault } from "./lines.js" */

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
const editing = slice("editing", {
  key: "",
  isUnsaved: false,
  draft: /** @type {Draft} */ ({ text: "", rules: { play_on: true } }),
});

const storedDrafts = () => asObject(load("drafts").drafts);

/** @param {Draft | undefined} draft */
const store = (draft) =>
  save("drafts", { drafts: { ...storedDrafts(), [editing.now.key]: draft } });

/** @param {PackChoice} [original] */
function beginDraft(original) {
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
function revise(changes) {
  const draft = { ...editing.now.draft, ...changes };
  editing.set({ draft });
  if (draft.text.length <= LONGEST_TEXT) store(draft);
}

const endDraft = () => store(undefined);

/** Its pack, or the fault in its list. @param {Draft} draft */
function outcomeOf(draft) {
  const { words, title, fault } = readList(draft.text, draft.hasTitle);
  const choice = fault ? undefined : ownPack(words, { ...draft, title: draft.title ?? title });
  return { words, title, fault, choice };
}

/** Those for which devices commonly have a voice. */
const SPOKEN_LANGUAGES =
  "ar bg bn ca cs cy da de el en es fa fi fr ga he hi hr hu id it ja ko ms nb nl pl pt ro ru sk sv sw ta th tr uk ur vi zh";

/** @param {Fault} fault */
function faultText({ cause, word = "", ...numbers }) {
  const values = /** @type {Record<string, number>} */ (numbers);
  return t(`list.${cause}`, { ...values, word: isolate(String(word)) });
}

/** @param {string} key @param {[value: string, label: string][]} options @param {string} chosen @param {(value: string) => void} onChoose */
function menu(key, options, chosen, onChoose) {
  const items = options.map(([value, label]) =>
    h("option", { key: value, value, selected: value === chosen }, label),
  );
  const select = h("select", { onchange: ({ target }) => onChoose(target.value) }, items);
  return h("label", { key, class: "field" }, h("span", {}, t(key)), select);
}

/** @param {string} chosen */
function languageMenu(chosen) {
  const names = new Intl.DisplayNames(language.now.tag, { type: "language" });
  const options = [...new Set([...SPOKEN_LANGUAGES.split(" "), chosen].filter(Boolean))]
    .map((tag) => /** @type {[string, string]} */ ([tag, names.of(tag) ?? tag]))
    .sort(([, a], [, b]) => a.localeCompare(b, language.now.tag));
  return menu("editor.lang", [["", t("editor.lang.none")], ...options], chosen, (lang) =>
    revise({ lang }),
  );
}

/** @param {string[][]} words @param {PackChoice} made */
function settings(words, { pack, rules }) {
  const [kinds, counts] = [kindsFor(words), setCountsFor(words).map(String)];
  const title = h("input", {
    value: editing.now.draft.title ?? pack.title ?? "",
    maxlength: LONGEST_WORD,
    dir: "auto",
    oninput: ({ target }) => revise({ title: target.value }),
  });
  const names = kinds.map(({ name }) => name);
  /** @param {string} name */
  const chooseKind = (name) => revise({ rules: withKind(rules, kinds[names.indexOf(name)]) });
  return [
    h("label", { key: "title", class: "field" }, t("editor.title"), title),
    kinds.length > 1 &&
      choice(
        "editor.kind",
        names,
        kindOf(rules).name,
        (name) => t(`editor.kind.${name}`),
        chooseKind,
      ),
    counts.length > 1 &&
      menu(
        "editor.sets",
        counts.map((count) => [count, count]),
        String(pack.sets),
        (sets) => revise({ sets: Number(sets) }),
      ),
    languageMenu(pack.lang ?? ""),
  ];
}

/** @param {(made: PackChoice) => void} save @param {(made: PackChoice) => void} finish */
function form(save, finish) {
  const { draft } = editing.now;
  const { words, title, fault, choice: made } = outcomeOf(draft);
  const isBlank = !draft.text.trim();
  const list = h("textarea", {
    value: draft.text,
    rows: 6,
    dir: "auto",
    autofocus: true,
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: t("editor.example"),
    "aria-describedby": "list-verdict",
    "aria-invalid": !isBlank && !made,
    // What was said of one list's first line does not hold for the next.
    oninput: ({ target: { value: text } }) =>
      revise({ text, ...(!text && { hasTitle: undefined }) }),
  });
  const verdict = made ? summaryOf(made) : fault && !isBlank && faultText(fault);
  return [
    h("label", { key: "list", class: "field" }, h("span", {}, t("editor.list")), list),
    h(
      "div",
      { id: "list-verdict", role: "status" },
      verdict
        ? h("p", { class: made ? "verdict" : "notice" }, verdict)
        : h("small", {}, t("editor.help")),
      title && h("small", {}, t("editor.titled", { title: isolate(title) })),
    ),
    !isBlank && toggle("editor.heading", Boolean(title), (hasTitle) => revise({ hasTitle })),
    made && preview(made),
    ...(made ? settings(words, made) : []),
    ...(made && editing.now.isUnsaved
      ? [unsavedNotice(made), button({ key: "use" }, () => finish(made), t("editor.useUnsaved"))]
      : []),
    button(
      { class: "button primary huge save" },
      () => (made ? save(made) : moveFocus("dialog textarea")),
      t("editor.save"),
    ),
  ];
}

/** @param {(made: PackChoice) => void} onMade @param {PackChoice} [original] The kept pack to change. */
export function openEditor(onMade, original) {
  beginDraft(original);
  /** @param {PackChoice} made */
  function finish(made) {
    closeSheet();
    onMade(made);
  }
  /** @param {PackChoice} made */
  function save(made) {
    // First, since the pack may need the draft's room.
    endDraft();
    if (keepPack(made, original)) return finish(made);
    store(editing.now.draft);
    editing.set({ isUnsaved: true });
  }
  openSheet(() => ({ title: t(original ? "packs.edit" : "packs.make"), body: form(save, finish) }));
}
