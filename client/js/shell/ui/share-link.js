// A link to pass on: its field, and the buttons that copy and share it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "./art.js";
import { button } from "./buttons.js";
import { toast } from "./messages.js";

const LOCAL_HOST = /^(localhost|127\.|\[::1\])/;

/** It must be in a field on the page. False if it is only selected there. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain http, as on a home network, there is no navigator.clipboard.
    const fields = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[readonly]")]);
    const field = fields.filter((one) => one.value === text).at(-1);
    field?.focus();
    field?.setSelectionRange(0, text.length);
    return document.execCommand("copy");
  }
}

/** They need the link's field on the page. @param {string} url */
export function linkButtons(url) {
  const share = () => navigator.share({ title: t("title"), url }).catch(() => undefined);
  const onCopy = async () => toast(t((await copy(url)) ? "invite.copied" : "invite.copyByHand"));
  return [
    button({}, onCopy, icon("copy"), t("invite.copy")),
    "share" in navigator && button({}, share, icon("share"), t("invite.share")),
  ];
}

/** @param {string} url */
export const localWarning = (url) =>
  LOCAL_HOST.test(new URL(url).hostname) && h("small", {}, t("invite.local"));

/** @param {string} url @param {string} label */
export const linkField = (url, label) => [
  h("input", { readonly: true, value: url, dir: "ltr", "aria-label": label }),
  localWarning(url),
];

/** The field, with its buttons under it. @param {string} url @param {string} label */
export const shareableLink = (url, label) => [
  ...linkField(url, label),
  h("div", { class: "row" }, linkButtons(url)),
];
