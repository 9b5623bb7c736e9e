// A table's pack, as a value that the board, the words and the replay all read.

import { prefs } from "../shell/device/prefs.js";
import { rankOf, suitOf } from "../shell/lib/cards.js";
import { HAND_SIZES, RANKS, SEAT_COUNTS, SMALLEST_HAND, SUITS } from "../shell/lib/protocol.js";
import { kindOf } from "./kinds.js";

/** @import { Art, DealtPack, HouseRules, View } from "../shell/lib/protocol.js" */
/** @import { Kind } from "./kinds.js" */

/**
 * @typedef {Art | "indexed"} Look The last is a player's own creatures, which keep their ranks.
 *
 * @typedef {object} Pack
 * @property {Kind} kind
 * @property {number} sets
 * @property {Look} look
 * @property {string[][]} words
 * @property {string[]} langs For each column of words, its language or "".
 * @property {string} title
 * @property {boolean} hasRecall
 * @property {string[]} tested Under Recall, the reader's cards. Nothing may pair them with their partners.
 */

/** @param {Partial<DealtPack>} setting @param {HouseRules} rules @returns {Pack} */
export const packFrom = (
  { sets = RANKS.length, art, words = [], lang = "", langs = [], title = "" },
  rules,
) => ({
  kind: kindOf(rules),
  sets,
  look: /** @type {Look} */ (art ?? (prefs.now.pictures ? "indexed" : "cards")),
  words,
  langs: (words[0] ?? []).map((_, column) => langs[column] || lang),
  title,
  hasRecall: Boolean(rules.recall),
  tested: [],
});

/** That of the game on the table, which the next game's settings do not change. @param {View} view */
export function packOf(view) {
  const pack = packFrom(view.pack ?? {}, view.played_rules ?? view.options.rules);
  return pack.hasRecall && view.phase === "playing" ? { ...pack, tested: view.hand } : pack;
}

/** The only side of a set that may stand for it, if the reader has yet to recall the other. @param {Pack} pack @param {string} rank */
export const suitTested = ({ tested }, rank) =>
  tested.filter((card) => rankOf(card) === rank).map(suitOf)[0];

/** Whether it suits someone who cannot read. @param {Pack} pack */
export const isPictured = ({ look }) => look !== "cards" && look !== "words";

/** Whether a set's second side is a picture to count, which its name would give away. @param {Pack} pack */
export const isCounted = ({ look }) => look === "count";

/** @param {{sets: number}} pack */
export const cardCount = ({ sets }) => sets * SUITS.length;

/** @param {{sets: number}} pack @param {number} seats */
export const handSize = (pack, seats) =>
  Math.min(HAND_SIZES[seats], Math.floor(cardCount(pack) / (seats + 2)));

/** @param {{sets: number}} pack */
export const seatCounts = (pack) =>
  SEAT_COUNTS.filter((seats) => handSize(pack, seats) >= SMALLEST_HAND);

/** @param {{sets: number}} pack */
export const mostSeats = (pack) => Math.max(...seatCounts(pack));
