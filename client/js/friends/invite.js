// The three ways to invite: a QR code, a short code and a link.

import { button, h, icon } from "../dom.js";
import { t } from "../i18n.js";
import { publicRoot, siteUrl } from "../site.js";
import { toast } from "../ui/notify.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain http, as on a home network, there is no navigator.clipboard.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** @param {string} code */
export function invite(code) {
  const url = `${publicRoot}t/${code}`;
  const field = h("input", {
    readonly: true,
    value: url,
    dir: "ltr",
    "aria-label": t("invite.link"),
  });
  const qr = siteUrl(`api/tables/${code}/qr.svg?base=${encodeURIComponent(publicRoot)}`);
  const share = () => navigator.share({ title: t("title"), url }).catch(() => undefined);
  const onCopy = async () => toast(t((await copy(field)) ? "invite.copied" : "invite.copyByHand"));
  const isLocal = /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);
  return h(
    "div",
    { class: "invite" },
    h("img", { src: qr, alt: t("invite.qr"), width: 132, height: 132 }),
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        {},
        h("small", {}, t("code")),
        h("b", { class: "code", dir: "ltr" }, `${code.slice(0, 3)} ${code.slice(3)}`),
      ),
      button({}, onCopy, icon("copy"), t("invite.copy")),
      "share" in navigator && button({}, share, icon("share"), t("invite.share")),
    ),
    field,
    isLocal && h("small", {}, t("invite.local")),
  );
}
