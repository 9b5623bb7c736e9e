// The ways to put a list in the editor: typing or pasting, a file, or a ready-made list.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { button } from "../shell/ui/buttons.js";
import { admit, editing, replaceList, revise } from "./draft.js";
import { LONGEST_TEXT } from "./list.js";
import { menu, options } from "./menu.js";
import { starters } from "./starters.js";
import { writeList } from "./write.js";

const MOST_BYTES_IN_CHARACTER = 3;

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => replaceList(String(reader.result));
  reader.onerror = () => editing.set({ refusal: { cause: "unread" } });
  // Enough to see that it is too long. Unlike file.text(), this follows a byte order mark.
  reader.readAsText(file.slice(0, MOST_BYTES_IN_CHARACTER * (LONGEST_TEXT + 2)));
}

/** For an element on which a file may be dropped. */
export const DROP_TARGET = {
  /** @param {DragEvent} event */
  ondragover(event) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  },
  /** @param {DragEvent} event */
  ondrop(event) {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    openFile(file);
  },
};

/** @param {{target: HTMLInputElement}} event */
function onFileChosen({ target }) {
  openFile(target.files?.[0]);
  // Or choosing the same file again would do nothing.
  target.value = "";
}

/** Stops a text before the browser lays it out. @param {InputEvent} event */
function onbeforeinput(event) {
  if (!admit(event.data ?? event.dataTransfer?.getData("text/plain") ?? "")) event.preventDefault();
}

/** @param {{target: HTMLTextAreaElement}} event */
function oninput({ target: { value: text } }) {
  const lines = new Set(editing.now.draft.text.split("\n").filter(Boolean));
  const isAnother = !text || (lines.size > 1 && !text.split("\n").some((line) => lines.has(line)));
  if (isAnother) replaceList(text);
  else if (admit(text)) revise({ text });
}

/** Offered only while it can replace nothing of the reader's own. @param {string} text */
export function starterMenu(text) {
  const groups = Object.entries(starters());
  const all = groups.flatMap(([, group]) => group);
  const chosen = all.find(({ words }) => text.startsWith(words[0][0]) && writeList(words) === text);
  if (text.trim() && !chosen) return undefined;
  const items = groups.map(([name, group]) =>
    h(
      "optgroup",
      { label: t(`starter.${name}`) },
      options(
        group.map(({ label }) => [label, label]),
        chosen?.label ?? "",
      ),
    ),
  );
  const none = options([["", t("starter.none")]], chosen?.label ?? "");
  return menu("starter", t("starter"), [...none, ...items], (label) => {
    const starter = all.find((one) => one.label === label);
    if (starter)
      replaceList(writeList(starter.words), { title: starter.title, langs: starter.langs });
    else replaceList("");
  });
}

/** @param {boolean} isFaulty */
export function listInput(isFaulty) {
  const { text } = editing.now.draft;
  const list = h("textarea", {
    id: "list-text",
    // A text area holds no carriage returns, and setting another value would move its caret.
    value: text.replace(/\r\n?/g, "\n"),
    rows: 5,
    dir: "auto",
    autofocus: true,
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: t("editor.example"),
    "aria-describedby": "list-verdict",
    "aria-invalid": isFaulty,
    onbeforeinput,
    oninput,
  });
  const chooseFile = () => document.getElementById("list-file")?.click();
  return h(
    "div",
    { class: "list-input field" },
    h("label", { for: "list-text" }, t("editor.list")),
    button({ class: "link" }, chooseFile, t("editor.open")),
    h("input", { id: "list-file", type: "file", hidden: true, onchange: onFileChosen }),
    list,
  );
}
