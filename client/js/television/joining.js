// How to join, for a room to read: the address, and whether there is a seat to be had.

import { inviteUrl } from "../friends/lobby/invite.js";
import { freeSeatsIn } from "../friends/people/roles.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";

/** @import { View } from "../shell/lib/protocol.js" */

/** @param {string} code */
export const address = (code) =>
  h(
    "p",
    { class: "address", dir: "ltr", translate: "no" },
    inviteUrl(code).replace(/^https?:\/\//, ""),
  );

/** @param {View} view */
export function welcomeText(view) {
  if (view.locked) return t("television.locked");
  return t(freeSeatsIn(view) > 0 ? "television.scan" : "television.full");
}
