// Modal sheets, on the browser's own <dialog>, which handles focus and Escape.

import { button, byId, h, icon } from "../dom.js";
import { t } from "../i18n.js";

/** @import { Child } from "../dom.js" */

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = button(
    { class: "tool", "aria-label": t("close") },
    () => dialog.close(),
    icon("close"),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "sheet" }, h("header", {}, h("h2", {}, title), close), ...children),
  );
  // Everything outside a modal is dimmed and unread, so messages move in with it.
  const messages = [byId("toasts"), byId("announcer")];
  dialog.append(...messages);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    const beneath = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    beneath.append(...messages);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} question @param {string} verb @param {() => void} action */
export function confirmThen(question, verb, action) {
  const go = () => {
    dialog.close();
    action();
  };
  const dialog = openDialog(
    verb,
    h("p", {}, question),
    h(
      "div",
      { class: "row" },
      button({}, () => dialog.close(), t("cancel")),
      button({ class: "button primary" }, go, verb),
    ),
  );
}
