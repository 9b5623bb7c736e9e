// The fingerprint of a deal, shown during its game and again in its replay.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** The start of a seal, in groups that can be compared by eye. @param {string} seal */
export const sealLine = (seal) =>
  h(
    "p",
    { class: "seal" },
    h("b", {}, t("seal")),
    " ",
    h("code", { dir: "ltr", translate: "no" }, seal.slice(0, 32).replace(/.{4}\B/g, "$& ")),
    h("small", {}, t("seal.about")),
  );
