// A card's rank and suit, and the order of cards.

import { t } from "./i18n.js";
import { RANKS, SUITS } from "./protocol.js";

/** @import { Rank } from "./protocol.js" */

/** @param {string} card */
export const rankOf = (card) => /** @type {Rank} */ (card.slice(0, -1));

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string} card */
const placeOf = (card) => RANKS.indexOf(rankOf(card)) * SUITS.length + SUITS.indexOf(suitOf(card));

/** @param {string[]} cards */
export const inOrder = (cards) => [...cards].sort((a, b) => placeOf(a) - placeOf(b));

/** @param {string[]} cards */
export function byRank(cards) {
  /** @type {Map<Rank, string[]>} */
  const groups = new Map();
  for (const card of cards) groups.set(rankOf(card), [...(groups.get(rankOf(card)) ?? []), card]);
  return groups;
}

/** What a card's corner says: a German jack is B, for Bube. @param {string} rank */
export const indexOf = (rank) => (Number(rank) ? rank : t(`index.${rank}`));
