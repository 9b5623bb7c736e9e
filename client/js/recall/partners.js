// The four partners on offer for a card. They follow from the game alone, so that looking again
// shows nothing new, and neither they nor their order say which is right.

import { suitAskedFor } from "../cards/kinds.js";
import { labelOf } from "../cards/names.js";
import { packOf, suitTested } from "../cards/pack.js";
import { RANKS } from "../shell/lib/protocol.js";

/** @import { Rank, View } from "../shell/lib/protocol.js" */

const ON_OFFER = 4;

/** FNV-1a, with MurmurHash3's last steps so that the end of the text counts as much. @param {string} text */
function hashOf(text) {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) hash = Math.imul(hash ^ (hash >>> 16), factor);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** @param {Rank[]} ranks @param {string} seed */
const shuffled = (ranks, seed) => [...ranks].sort((a, b) => hashOf(seed + a) - hashOf(seed + b));

/** The sets whose cards of `suit` are offered for a card in the hand. @param {View} view @param {Rank} rank */
export function partnersFor(view, rank) {
  const pack = packOf(view);
  const suit = suitAskedFor(pack.kind, view.hand, { rank });
  const seed = `${view.game} ${view.you} ${rank} ${suit}`;
  /** @param {Rank} set @param {string} side */
  const reading = (set, side) => (labelOf(pack, set, side) ?? set).normalize("NFKC").toLowerCase();
  /** Or there would be two right answers. @param {Rank} one @param {Rank} other */
  const areAlike = (one, other) =>
    [suit, suitTested(pack, rank)].some((side) => reading(one, side) === reading(other, side));
  const ranks = [rank];
  for (const other of shuffled(RANKS.slice(0, pack.sets), `${seed} which`))
    if (!ranks.some((one) => areAlike(one, other))) ranks.push(other);
  return { suit, ranks: shuffled(ranks.slice(0, ON_OFFER), `${seed} order`) };
}
