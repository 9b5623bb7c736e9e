// The guide, on a page of its own or in a sheet.

import { t } from "../shell/lib/i18n.js";
import { h } from "../shell/lib/nodes.js";
import { icon } from "../shell/ui/art.js";
import { link } from "../shell/ui/buttons.js";
import { page } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { guideText } from "./text.js";

/** @import { View } from "../shell/lib/protocol.js" */

/** @param {View} [view] */
export const guideSheet = (view) => ({ title: t("guide"), body: [guideText("h3", view)] });

export function openGuide() {
  const back = () =>
    h(
      "div",
      { class: "row" },
      link({ class: "button primary" }, "", t("guide.back")),
      link({ class: "button" }, "duel", icon("bolt"), t("duel")),
    );
  show(() => page(t("guide"), guideText("h2"), back()));
}
