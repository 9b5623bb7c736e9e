// The sheet with a pack's link.

import { t } from "../shell/lib/i18n.js";
import { h } from "../shell/lib/nodes.js";
import { publicRoot } from "../shell/lib/site.js";
import { linkButtons, linkField } from "../shell/ui/share-link.js";
import { openSheet } from "../shell/ui/sheets.js";
import { fragmentFor } from "./link.js";

/** @import { PackChoice } from "./choices.js" */

/** @param {PackChoice} choice */
export function openSharing(choice) {
  const url = `${publicRoot}packs${fragmentFor(choice)}`;
  openSheet(() => ({
    title: t("packs.share"),
    body: [
      h("p", {}, t("share.about")),
      ...linkField(url, t("share.link")),
      h("div", { class: "row" }, linkButtons(url)),
    ],
  }));
}
