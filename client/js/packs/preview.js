// Every different card of a pack, set by set.

import { cardsOf } from "../cards/looks.js";
import { bookText, wordsFor } from "../cards/names.js";
import { packFrom } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { RANKS } from "../shell/lib/protocol.js";

/** @import { Pack } from "../cards/pack.js" */
/** @import { PackChoice } from "./choices.js" */

/** @param {Pack} pack @param {string} rank */
function set(pack, rank) {
  const cards = cardsOf(
    pack,
    pack.kind.lots.map(([suit]) => rank + suit),
  );
  return h("li", { dir: "ltr" }, cards, h("span", { class: "unseen" }, wordsFor(pack, rank).ranks));
}

/** A list may have more lines than there are ranks, so it is drawn a packful at a time. @param {PackChoice} choice */
export const setsOf = ({ pack, rules }) =>
  Array.from({ length: pack.words?.length ?? pack.sets }, (_, line) => {
    const place = line % RANKS.length;
    const words = pack.words?.slice(line - place);
    return { pack: packFrom({ ...pack, words }, rules), rank: RANKS[place] };
  });

/** @param {PackChoice} choice */
export function preview(choice) {
  const sets = setsOf(choice).map(({ pack, rank }) => set(pack, rank));
  return h("ul", { class: "preview", tabindex: 0, "aria-label": t("packs.preview") }, sets);
}

/** What makes a book, and whether each game takes a selection. @param {PackChoice} choice */
export function summaryOf({ pack, rules }) {
  const shown = packFrom(pack, rules);
  const { sets, words } = shown;
  const selection = words.length > sets ? t("packs.selection", { sets, lines: words.length }) : "";
  return `${bookText(shown)} ${selection}`.trim();
}
