// The invite page and the lobby for a child who cannot read: faces, and one thing to tap.

import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { face, icon, nameTag } from "../../shell/ui/art.js";
import { disclosure } from "../../shell/ui/fields.js";
import { faceChoice, guestForm } from "./identity.js";

/** @import { Child } from "../../shell/lib/dom.js" */
/** @import { Guest } from "./identity.js" */

/** @param {{id: string, name: string, face: string}[]} players */
export const playerFaces = (players) =>
  h(
    "ul",
    { class: "gathered" },
    players.map((one) => h("li", { key: one.id }, face(one.face), nameTag(one.name))),
  );

/** @param {Child[]} children */
export const forGrownUps = (...children) => disclosure(t("lobby.grownUps"), ...children);

/** It has the pointing hand, and the game will want it next. */
function loadHandsOn() {
  loadPart("hands-on").catch(codeOf);
}

/** @param {(guest: Guest) => void} join */
export const littleForm = (join) =>
  guestForm([faceChoice()], [icon("play"), t("join.sit")], join, {
    "data-pointed": true,
    "data-sounds": true,
    mount: loadHandsOn,
  });
