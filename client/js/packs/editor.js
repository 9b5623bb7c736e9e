// The sheet in which a list becomes a pack.

import { h } from "../shell/lib/dom.js";
import { listOf, t } from "../shell/lib/i18n.js";
import { button } from "../shell/ui/buttons.js";
import { closeSheet, openSheet } from "../shell/ui/sheets.js";
import { beginDraft, editing, endDraft, keepDraft, outcomeOf } from "./draft.js";
import { grid, remarkText } from "./grid.js";
import { DROP_TARGET, listInput, starterMenu } from "./input.js";
import { preview, summaryOf } from "./preview.js";
import { settings } from "./settings.js";
import { unsavedNotice } from "./share.js";

/** @import { PackChoice } from "./choices.js" */
/** @import { Reading } from "./list.js" */

const MOST_NAMED = 8;

/** The grid may have scrolled them out of sight. @param {Reading} reading */
function leftOut({ rows, allColumns, passedOver }) {
  const doubted = rows.filter(({ isUsed, remark }) => !isUsed && remark);
  const all = [
    ...passedOver.map((column) => t("grid.column", { number: allColumns.indexOf(column) + 1 })),
    ...new Set(doubted.map(({ number }) => t("grid.row", { line: number }))),
  ];
  if (!all.length) return undefined;
  const parts =
    all.length > MOST_NAMED
      ? `${all.slice(0, MOST_NAMED).join(", ")}… (${all.length})`
      : listOf(all);
  return h("p", { key: "left", class: "notice" }, t("editor.leftOut", { parts }));
}

/** @param {Reading} reading @param {PackChoice | undefined} made @param {boolean} isBlank */
function verdict(reading, made, isBlank) {
  const fault = editing.now.refusal ?? (isBlank ? undefined : reading.fault);
  return h(
    "div",
    { id: "list-verdict", role: "status" },
    fault && h("p", { class: "notice" }, remarkText(fault)),
    made && h("p", { class: "verdict" }, summaryOf(made)),
    isBlank && h("small", {}, t("editor.help")),
    leftOut(reading),
  );
}

function showVerdict() {
  document.getElementById("list-verdict")?.scrollIntoView({ block: "center" });
}

function cancel() {
  endDraft();
  closeSheet();
}

/** @param {(made: PackChoice) => void} finish @param {PackChoice} [original] */
function form(finish, original) {
  const { draft, isResumed, isUnsaved } = editing.now;
  const { reading, made } = outcomeOf(draft);
  const isBlank = !draft.text.trim();
  const save = () => (made ? keepDraft(made, original) && finish(made) : showVerdict());
  return h(
    "div",
    { class: "editor stack", ...DROP_TARGET },
    isResumed && h("p", { class: "notice" }, t("editor.resumed")),
    listInput(!isBlank && !made),
    verdict(reading, made, isBlank),
    starterMenu(draft.text),
    reading.rows.length > 0 && grid(reading),
    made && [preview(made), ...settings(made)],
    made &&
      isUnsaved && [
        unsavedNotice(made),
        button({ key: "use" }, () => finish(made), t("editor.useUnsaved")),
      ],
    h(
      "div",
      { class: "save row" },
      original && button({ key: "cancel" }, cancel, t("cancel")),
      button({ class: "button primary" }, save, t("editor.save")),
    ),
  );
}

/** @param {(made: PackChoice) => void} onMade @param {PackChoice} [original] The kept pack to change. */
export function openEditor(onMade, original) {
  beginDraft(original);
  /** @param {PackChoice} made */
  function finish(made) {
    closeSheet();
    onMade(made);
  }
  openSheet(() => ({
    title: t(original ? "packs.edit" : "packs.make"),
    body: [form(finish, original)],
  }));
}
