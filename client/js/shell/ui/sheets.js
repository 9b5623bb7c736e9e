// Modal sheets, on the browser's own <dialog>, which handles focus and Escape.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { slice } from "../lib/state.js";
import { button, tool } from "./buttons.js";
import { catchFocus } from "./focus.js";
import { catchBack } from "./navigation.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {() => {title: string, body: Child[], urgent?: Child}} Content Called afresh whenever
 *   the state changes. What a screen marks as `urgent` stays in reach over any sheet.
 * @typedef {{key: number, content: Content, onClose?: () => void}} Sheet
 */

export const sheets = slice("sheets", { open: /** @type {Sheet[]} */ ([]) });
let opened = 0;

/** @param {Content} content @param {() => void} [onClose] */
export function openSheet(content, onClose) {
  catchBack();
  sheets.set({ open: [...sheets.now.open, { key: opened++, content, onClose }] });
}

/** False if there was none. @param {Sheet} [sheet] The top one, unless given. */
export function closeSheet(sheet = sheets.now.open.at(-1)) {
  sheets.set({ open: sheets.now.open.filter((other) => other !== sheet) });
  return sheet !== undefined;
}

/** @param {Sheet} sheet @param {Child} urgent */
export function renderSheet(sheet, urgent) {
  const { title, body } = sheet.content();
  const close = () => closeSheet(sheet);
  /** @param {HTMLDialogElement} dialog */
  function mount(dialog) {
    dialog.showModal();
    return () => {
      // Closing, unlike removing, hands the focus back, if what opened the sheet is still there.
      dialog.close();
      queueMicrotask(catchFocus);
      sheet.onClose?.();
    };
  }
  /** @param {Event} event */
  function onclick(event) {
    if (event.target === event.currentTarget) close();
  }
  const header = h(
    "header",
    {},
    h("h2", {}, title),
    tool("close", t("close"), close, { "data-rest": true }),
  );
  return h(
    "dialog",
    { key: sheet.key, "aria-label": title, mount, onclick, onclose: close },
    h("div", { class: "sheet" }, header, body),
    urgent,
    h("div", { class: "overlay-slot" }),
  );
}

/**
 * Ask before doing something that cannot be undone.
 * @param {() => {question: string, verb: string, other?: Child}} wording
 * @param {() => void} action
 */
export function confirmThen(wording, action) {
  function go() {
    closeSheet();
    action();
  }
  openSheet(() => {
    const { question, verb, other } = wording();
    const cancel = button({}, () => closeSheet(), t("cancel"));
    const row = h("div", { class: "row" }, cancel, button({ class: "button primary" }, go, verb));
    return { title: verb, body: [h("p", {}, question), row, other] };
  });
}
