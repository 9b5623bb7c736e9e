// How to join, for a room to read: the address, and whether there is a seat to be had.

import { inviteUrl } from "../friends/lobby/invite.js";
import { freeSeatsIn } from "../friends/people/roles.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";

/** @import { View } from "../shell/lib/protocol.js" */

/** A long one breaks before the code rather than inside it. @param {string} code */
export function address(code) {
  const site = inviteUrl(code)
    .replace(/^https?:\/\//, "")
    .slice(0, -code.length);
  return h("p", { class: "address", dir: "ltr", translate: "no" }, site, h("wbr", {}), code);
}

/** @param {View} view */
export function welcomeText(view) {
  if (view.locked) return t("television.locked");
  return t(freeSeatsIn(view) > 0 ? "television.scan" : "television.full");
}
