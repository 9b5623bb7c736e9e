// The options that a class takes on with a pack.

import { mostSeats } from "../cards/pack.js";
import { FRIENDS_RULES } from "../shell/lib/options.js";
import { LARGEST_CLASS_TABLE, SEAT_COUNTS } from "../shell/lib/protocol.js";

/** @import { Art, DealtPack, HouseRules } from "../shell/lib/protocol.js" */

/** @typedef {{pack: DealtPack & {art: Art}, rules: HouseRules}} Chosen */

const USUAL_TABLE = 4;

/** @param {DealtPack} pack */
export const tableSizes = (pack) =>
  SEAT_COUNTS.filter((seats) => seats <= Math.min(LARGEST_CLASS_TABLE, mostSeats(pack)));

/** Games run to their end, and tables shrink to suit a small pack. @param {Chosen} chosen */
export const optionsFor = ({ pack, rules }, tableSize = USUAL_TABLE) => ({
  pack,
  rules: { ...rules, ...FRIENDS_RULES, end_when_nobody_to_ask: false },
  table_size: Math.min(tableSize, mostSeats(pack)),
});
