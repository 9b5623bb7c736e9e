// The guide on a page of its own.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { siteUrl } from "../site.js";
import { guide } from "../ui/guide.js";
import { showPage } from "../ui/page.js";

export function start() {
  const back = h("a", { class: "button primary", href: siteUrl("") }, t("guide.back"));
  showPage(t("guide"), guide("h2"), h("div", { class: "row" }, back));
}
