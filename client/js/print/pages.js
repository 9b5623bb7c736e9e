// A pack's cards, laid out on sheets to cut up.

import { sizesFor } from "../cards/drawings.js";
import { cardOf } from "../cards/looks.js";
import { labelOf, numberOf } from "../cards/names.js";
import { setsOf } from "../packs/preview.js";
import { h } from "../shell/lib/dom.js";
import { picture } from "../shell/ui/art.js";
import { cardBack } from "../shell/ui/cards.js";

/** @import { Pack } from "../cards/pack.js" */
/** @import { PackChoice } from "../packs/choices.js" */
/** @import { VNode } from "../shell/lib/dom.js" */

/** Type below this share of a card's width is hard to read. */
const SMALL_TYPE = 0.085;

/** On paper, only the card can say what else is in its family, or its colour in black and white. @param {Pack} pack @param {string} rank @param {string} suit */
function face(pack, rank, suit) {
  const line = pack.words[numberOf(rank) - 1];
  const family =
    pack.kind.namesCard && line?.map((word) => h("bdi", { style: sizesFor(word) }, word));
  const isLong = line && sizesFor(labelOf(pack, rank, suit))["--unbroken"] < SMALL_TYPE;
  return h(
    "div",
    { class: "cut", "data-lengthwise": Boolean(isLong && !family) },
    cardOf(pack, rank + suit),
    pack.look === "ten" && picture("cards", suit, `pip suit-${suit}`),
    family && h("p", { class: "kin" }, family),
  );
}

/** Every card of every set. @param {PackChoice} choice */
export const facesOf = (choice) =>
  setsOf(choice).flatMap(({ pack, rank }) =>
    pack.kind.lots.flat().map((suit) => face(pack, rank, suit)),
  );

/** @param {VNode[]} faces @param {number} across A page has as many rows as columns. @param {boolean} hasBacks */
export function pagesOf(faces, across, hasBacks) {
  const [size, style] = [across ** 2, { "--across": across }];
  const fronts = Array.from({ length: Math.ceil(faces.length / size) }, (_, page) =>
    faces.slice(page * size, (page + 1) * size),
  );
  return fronts.flatMap((cards) => {
    const backs = cards.map(() => h("div", { class: "cut" }, cardBack()));
    // A sheet is turned over from side to side, so its backs run the other way.
    return [
      h("div", { class: "card-page page-fronts", dir: "ltr", style }, cards),
      ...(hasBacks ? [h("div", { class: "card-page page-backs", dir: "rtl", style }, backs)] : []),
    ];
  });
}
