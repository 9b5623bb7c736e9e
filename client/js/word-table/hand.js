// A hand of words has one size of type, and each card is as wide as its words need.

import { widthFor } from "../cards/drawings.js";
import { labelOf } from "../cards/names.js";
import { packOf } from "../cards/pack.js";
import { byRank, rankOf, suitOf } from "../shell/lib/cards.js";
import { rowsFor, SMALLEST_TARGET_PX } from "../table/model/layout.js";

/** @import { TableState } from "../table/model/table.js" */

const TYPE_PX = { smallest: 14, largest: 40 };
// These match hand.css.
const ROW_GAP_PX = 6;
const EMS = { narrowest: 3.3, padding: 0.9, peek: 0.45, lowest: 3.1, highest: 4.6 };

/** The largest type at which the hand fits its box. With the smallest, it may outgrow it. @param {TableState} state */
export function handStyle({ scene, handBox: { width, height } }) {
  const pack = packOf(scene);
  /** @param {string} card */
  const emsOf = (card) =>
    Math.max(EMS.narrowest, widthFor(labelOf(pack, rankOf(card), suitOf(card))) + EMS.padding);
  const spans = [...byRank(scene.hand).values()].map((cards) =>
    pack.kind.namesCard
      ? cards.reduce((sum, card) => sum + emsOf(card), 0)
      : emsOf(cards[0]) + (cards.length - 1) * EMS.peek,
  );
  /** @param {number} type */
  const rowAt = (type) => (height + ROW_GAP_PX) / rowsFor(spans, type, width) - ROW_GAP_PX;
  /** @param {number} type */
  const fits = (type) =>
    Math.max(...spans) * type <= width &&
    rowAt(type) >= Math.max(SMALLEST_TARGET_PX, type * EMS.lowest);
  let type = TYPE_PX.largest;
  while (type > TYPE_PX.smallest && !fits(type)) type--;
  const row = Math.max(SMALLEST_TARGET_PX, Math.min(rowAt(type), type * EMS.highest));
  return { "--word-type": `${type}px`, "--word-row": `${Math.floor(row)}px` };
}
