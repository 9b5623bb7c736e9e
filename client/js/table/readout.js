// Keys that read the table out. Screen readers keep letters for themselves while browsing,
// so each key is also a button, which shows only when it has the focus.

import { button, h } from "../dom.js";
import { t } from "../i18n.js";
import { toast } from "../ui/notify.js";
import { booksText, handText, nameIn, narrate } from "./words.js";

/** @import { View } from "../types.js" */

/** @type {Record<string, (view: View) => string>} */
const READINGS = {
  h: (view) => `${t("hand")}: ${handText(view.hand)}.`,
  s: (view) =>
    [
      ...view.seats.map(
        ({ cards, books }, seat) =>
          `${nameIn(view, seat)}: ${t("count.cards", { count: cards })}, ${booksText(books)}.`,
      ),
      `${t("pile", { count: view.pile })}.`,
      view.turn === null ? "" : narrate(view, { type: "turn", seat: view.turn }),
    ].join(" "),
};

/** The keys work while the focus is within `table`. @param {HTMLElement} table @param {() => View | undefined} getView */
export function readouts(table, getView) {
  /** @param {string} key */
  function read(key) {
    const view = getView();
    if (view && Object.hasOwn(READINGS, key)) toast(READINGS[key](view));
  }
  table.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A keyboard with no Latin letters goes by the key's position.
    read((/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase());
  });
  const buttons = Object.keys(READINGS).map((key) =>
    button({ "aria-keyshortcuts": key }, () => read(key), t(`read.${key}`)),
  );
  return h("div", { class: "readouts" }, ...buttons);
}
