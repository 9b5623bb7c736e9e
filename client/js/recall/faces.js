// One side of a pair, as the chooser and a slip show it.

import { lotOf, suitShownBy } from "../cards/kinds.js";
import { chipOf } from "../cards/looks.js";
import { labelOf } from "../cards/names.js";
import { isCounted } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";

/** @import { Pack } from "../cards/pack.js" */
/** @import { Slipped } from "../shell/lib/protocol.js" */

/** With no pips, which would mark out a partner that reads like the card held. @param {Pack} pack @param {string} rank @param {string} suit */
export function side(pack, rank, suit) {
  const label = labelOf(pack, rank, suit) ?? t(`rank.${rank}`).split("|")[0];
  const column = lotOf(pack.kind, suit);
  if (isCounted(pack) && column)
    return h("span", { class: "side", role: "img", "aria-label": label }, chipOf(pack, rank, suit));
  const lang = pack.langs[column] || undefined;
  return h("bdi", { class: "side", lang, translate: "no" }, label);
}

/** The card that was held, and its true partner. @param {Pack} pack @param {Slipped} slip */
export const pair = (pack, { rank, suits: [suit] }) =>
  h(
    "span",
    { class: "true-pair", "data-look": pack.look },
    side(pack, rank, suitShownBy(pack.kind, suit) ?? suit),
    h("span", { class: "unseen" }, ` ${t("recall.goesWith")} `),
    h("i", { "aria-hidden": true }, pack.look === "ten" ? "+" : "="),
    side(pack, rank, suit),
  );
