// The buttons that save this device's records and packs to a file, and load such a file.

import { today } from "../shell/device/recent.js";
import { isUnsaved } from "../shell/device/storage.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { saveFile } from "../shell/ui/download.js";
import { fileText, LARGEST_MB, merge, savedIn } from "./file.js";

/** The message about the last file, and its blanks. */
const outcome = slice("transfer", { key: "", values: {} });

export const forgetOutcome = () => outcome.reset();

const saveRecords = () =>
  saveFile(new Blob([fileText()], { type: "application/json" }), `gofish-records-${today()}.json`);

/** @param {string} text */
function take(text) {
  const saved = savedIn(text);
  if (typeof saved === "string") return outcome.set({ key: saved });
  const values = merge(saved);
  if (["history", "daily", "replays", "packs"].some(isUnsaved))
    return outcome.set({ key: "unsaved" });
  outcome.set({ key: Object.values(values).some(Boolean) ? "loaded" : "known", values });
}

/** @param {{target: HTMLInputElement}} event */
function loadFile({ target }) {
  const [file] = target.files ?? [];
  // Or choosing the same file again would do nothing.
  target.value = "";
  if (!file) return;
  if (file.size > LARGEST_MB * 2 ** 20)
    return outcome.set({ key: "large", values: { size: LARGEST_MB } });
  outcome.reset();
  // Unlike file.text(), this follows a byte order mark.
  const reader = new FileReader();
  reader.onloadend = () => take(String(reader.result));
  reader.readAsText(file);
}

const chooseFile = () => document.getElementById("records-file")?.click();

export function transfer() {
  const { key, values } = outcome.now;
  return h(
    "div",
    { key: "transfer", class: "stack" },
    h("p", {}, t("transfer.about")),
    h(
      "div",
      { class: "row" },
      button({}, saveRecords, icon("download"), t("transfer.save")),
      button({}, chooseFile, icon("plus"), t("transfer.load")),
    ),
    h("input", { id: "records-file", type: "file", hidden: true, onchange: loadFile }),
    h("div", { role: "status" }, key && h("p", { class: "notice" }, t(`transfer.${key}`, values))),
  );
}
