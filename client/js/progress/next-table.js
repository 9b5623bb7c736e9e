// How someone has been doing, and which table to suggest if they keep winning or losing.

import { isWin, ownHistory, recordFor } from "../shell/device/wins.js";
import { LEVELS } from "../shell/lib/protocol.js";

/** @import { Prefs } from "../shell/device/prefs.js" */
/** @import { Counted } from "../shell/device/wins.js" */
/** @import { Level } from "../shell/lib/protocol.js" */

const FEW = 3;
const LATELY = 5;

/** Wins in a row, now and at most; and the share of asks that hit. @param {Counted[]} games */
export function figuresOf(games) {
  let [streak, longest, asks, hits] = [0, 0, 0, 0];
  for (const game of games) {
    streak = isWin(game) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
    asks += game.asks;
    hits += game.hits;
  }
  return { streak, longest, hitRate: asks ? hits / asks : 0 };
}

/** Each is a change of choices, after a game at this table. @param {Level} level @param {number} computers @param {boolean} hasAid @returns {Partial<Prefs>[]} */
export function changesToSuggest(level, computers, hasAid) {
  const lately = ownHistory()
    .games.filter(({ table }) => table === `${level}/${computers}`)
    .slice(-LATELY);
  if (lately.at(-1)?.outcome === "won") {
    const { games, wins } = recordFor(level, computers);
    const isOnTop = lately.filter(isWin).length >= FEW || (wins >= FEW && 2 * wins >= games);
    const next = LEVELS[LEVELS.indexOf(level) + 1];
    // Whoever has tried the next level and come back has chosen this one.
    return isOnTop && next && recordFor(next, computers).games < FEW ? [{ level: next }] : [];
  }
  const losses = lately.slice(-FEW).filter(({ outcome }) => outcome === "lost");
  if (losses.length < FEW) return [];
  return [
    ...(computers > 1 ? [{ computers: computers - 1 }] : []),
    ...(hasAid ? [] : [{ memoryAid: true }]),
  ];
}
