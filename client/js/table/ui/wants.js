// Where an ask names one card: those that the picked set lacks, to choose from.

import { chipOf } from "../../cards/looks.js";
import { wordsFor } from "../../cards/names.js";
import { packOf } from "../../cards/pack.js";
import { t } from "../../shell/lib/i18n.js";
import { h } from "../../shell/lib/nodes.js";
import { button } from "../../shell/ui/buttons.js";
import { filledIn, suitsOnOffer } from "../model/choice.js";

/** @import { Seen } from "../model/table.js" */
/** @import { Controls } from "./game.js" */

/** @param {Seen} seen @param {Controls} controls */
export function renderWants(seen, { pickSuit }) {
  const { rank, suit: picked } = filledIn(seen.scene, seen.choice);
  const [pack, suits] = [packOf(seen.scene), suitsOnOffer(seen.scene, rank)];
  if (!rank || !pickSuit || !suits.length) return undefined;
  const buttons = suits.map((suit) =>
    button(
      { key: suit, class: "want", "aria-pressed": suit === picked, "data-repeatable": true },
      (event) => pickSuit(seen, suit, event),
      chipOf(pack, rank, suit),
      h("span", { class: "unseen" }, wordsFor(pack, rank, suit).wanted),
    ),
  );
  return h("div", { class: "wants", role: "group", "aria-label": t("prompt.suit") }, buttons);
}
