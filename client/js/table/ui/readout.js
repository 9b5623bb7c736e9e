// Keys that read the table out. Screen readers keep letters for themselves while browsing,
// so each key is also a button, which shows only when it has the focus.

import { cardsText } from "../../cards/names.js";
import { packOf } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { button } from "../../shell/ui/buttons.js";
import { toast } from "../../shell/ui/messages.js";
import { booksText, nameIn, narrate } from "../model/sentences.js";

/** @import { View } from "../../shell/lib/protocol.js" */

/** @type {Record<string, (view: View) => string>} */
const READINGS = {
  h: (view) => `${t("hand")}: ${cardsText(packOf(view), view.hand)}.`,
  s: (view) =>
    [
      ...view.seats.map(
        ({ cards, books }, seat) =>
          `${nameIn(view, seat)}: ${t("count.cards", { count: cards })}, ${booksText(view, books)}.`,
      ),
      `${t("pile", { count: view.pile })}.`,
      view.turn === null ? "" : narrate(view, { type: "turn", seat: view.turn }),
    ].join(" "),
};

/** @param {View} view @param {KeyboardEvent} event */
export function readByKey(view, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A keyboard with no Latin letters goes by the key's position.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (Object.hasOwn(READINGS, key)) toast(READINGS[key](view));
}

/** @param {View} view */
export function readouts(view) {
  const buttons = Object.entries(READINGS).map(([key, read]) =>
    button({ "aria-keyshortcuts": key }, () => toast(read(view)), t(`read.${key}`)),
  );
  return h("div", { class: "readouts" }, buttons);
}
