// The gallery of packs: on a page of its own, or in a sheet for a lobby.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { page } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { closeSheet, openSheet, sheets } from "../shell/ui/sheets.js";
import { rulesAfter } from "./choices.js";
import { gallery } from "./gallery.js";
import { packIn } from "./own.js";
import { openStart } from "./start.js";

/** @import { PackChoice } from "./choices.js" */
/** @import { Chooser } from "./gallery.js" */

export { followEdits } from "./follow.js";
export { checkedPack, keepPack } from "./own.js";
export { preview } from "./preview.js";
export { openSharing } from "./share.js";
export { successorOf } from "./successor.js";

export function openPacks() {
  const shared = location.hash.startsWith("#pack") ? packIn(location.hash) : undefined;
  const trouble = () =>
    typeof shared === "string" && h("p", { class: "notice", role: "alert" }, t(`link.${shared}`));
  show(() => page(t("packs.choose"), trouble(), gallery(openStart)));
  if (typeof shared === "object") openStart(shared);
}

/**
 * The pack and the whole rules to send, or null if the sheet is closed.
 * @param {Chooser} chooser Packs too small for its seats cannot be chosen.
 * @returns {Promise<PackChoice | null>}
 */
export const choosePack = (chooser) =>
  new Promise((resolve) => {
    /** @param {PackChoice} choice */
    function pick(choice) {
      resolve({ pack: choice.pack, rules: rulesAfter(chooser.rules, choice) });
      closeSheet(sheet);
    }
    openSheet(
      () => ({ title: t("packs.choose"), body: gallery(pick, chooser) }),
      () => resolve(null),
    );
    const sheet = sheets.now.open.at(-1);
  });
