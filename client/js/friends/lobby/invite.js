// The three ways to invite: a QR code, a short code and a link.

import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { publicRoot, siteUrl } from "../../shell/lib/site.js";
import { linkButtons, linkField } from "../../shell/ui/share-link.js";

/** @param {string} code */
export const inviteUrl = (code) => `${publicRoot}t/${code}`;

/** @param {string} code */
export function inviteQr(code) {
  const src = siteUrl(`api/tables/${code}/qr.svg?base=${encodeURIComponent(publicRoot)}`);
  return h("img", { class: "qr", src, alt: t("invite.qr"), width: 132, height: 132 });
}

/** In two halves, to be read aloud. @param {string} code */
export const codeTag = (code) =>
  h("b", { class: "code", dir: "ltr", translate: "no" }, `${code.slice(0, 3)} ${code.slice(3)}`);

/** @param {string} code */
export const invite = (code) =>
  h(
    "div",
    { class: "invite" },
    inviteQr(code),
    h(
      "div",
      { class: "stack" },
      h("p", {}, h("small", {}, t("code")), codeTag(code)),
      linkButtons(inviteUrl(code)),
    ),
    linkField(inviteUrl(code), t("invite.link")),
  );
