// The editor's settings: a pack's name, kind of book, size and speech languages.

import { kindOf, withKind } from "../cards/kinds.js";
import { quoted } from "../cards/names.js";
import { h } from "../shell/lib/dom.js";
import { language, t } from "../shell/lib/i18n.js";
import { LONGEST_WORD } from "../shell/lib/protocol.js";
import { choice } from "../shell/ui/fields.js";
import { editing, revise } from "./draft.js";
import { menu, options } from "./menu.js";
import { kindsFor, languagesOf, setCountsFor } from "./own.js";

/** @import { PackChoice } from "./choices.js" */

/** Those for which devices commonly have a voice. */
const SPOKEN_LANGUAGES =
  "ar bg bn ca cs cy da de el en es fa fi fr ga he hi hr hu id it ja ko ms nb nl pl pt ro ru sk sv sw ta th tr uk ur vi zh";

/** One for each column, known by its first word. @param {string[][]} words @param {string[]} langs */
function languageMenus(words, langs) {
  const names = new Intl.DisplayNames(language.now.tag, { type: "language" });
  const named = [...new Set([...SPOKEN_LANGUAGES.split(" "), ...langs].filter(Boolean))]
    .map((tag) => /** @type {[string, string]} */ ([tag, names.of(tag) ?? tag]))
    .sort(([, a], [, b]) => a.localeCompare(b, language.now.tag));
  return langs.map((chosen, column) =>
    menu(
      `lang ${column}`,
      langs.length > 1
        ? t("editor.langOf", { words: quoted(`${words[0][column]}, ${words[1][column]}…`) })
        : t("editor.lang"),
      options([["", t("editor.lang.none")], ...named], chosen),
      (tag) => revise({ langs: langs.map((one, at) => (at === column ? tag : one)) }),
    ),
  );
}

/** @param {PackChoice} made */
export function settings({ pack, rules }) {
  const { words = [] } = pack;
  const [kinds, counts] = [kindsFor(words), setCountsFor(words)];
  const title = h("input", {
    value: String(editing.now.draft.title ?? pack.title ?? ""),
    maxlength: LONGEST_WORD,
    dir: "auto",
    oninput: ({ target }) => revise({ title: target.value }),
  });
  const names = kinds.map(({ name }) => name);
  /** @param {string} name */
  const chooseKind = (name) => revise({ rules: withKind(rules, kinds[names.indexOf(name)]) });
  const sizes = options(
    counts.map((count) => [count, String(count)]),
    pack.sets,
  );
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
      menu("sets", t("editor.sets"), sizes, (sets) => revise({ sets: Number(sets) })),
    ...languageMenus(words, languagesOf(words, pack)),
  ];
}
