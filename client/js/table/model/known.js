// The memory aid: the sets that each seat has shown to the whole table, and still holds.

import { suitShownBy } from "../../cards/kinds.js";
import { rankOf } from "../../shell/lib/cards.js";
import { RANKS } from "../../shell/lib/protocol.js";

/** @import { Kind } from "../../cards/kinds.js" */
/** @import { Told } from "./log.js" */

/** Hits and lucky draws add nothing, since both follow an ask for that set. @param {Kind} kind @param {Told[]} events @param {number} seat */
export function shownBy(kind, events, seat) {
  /** @type {Map<string, string | undefined>} */
  const shown = new Map();
  for (const event of events) {
    if (event.type === "ask" && event.seat === seat)
      shown.set(event.rank, suitShownBy(kind, event.suits?.[0]));
    if ((event.type === "give" || event.type === "book") && event.seat === seat)
      shown.delete(rankOf(event.cards[0]));
  }
  return RANKS.filter((rank) => shown.has(rank)).map((rank) => ({ rank, suit: shown.get(rank) }));
}
