// The classic games that are known one by one, and the figures that follow from them.

import { asList, load } from "../shell/device/storage.js";
import { COMPUTER_COUNTS } from "../shell/lib/options.js";
import { LEVELS } from "../shell/lib/protocol.js";

/** @import { Counted } from "../shell/device/wins.js" */

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {unknown} value */
export const isOutcome = (value) => value === "won" || value === "tied" || value === "lost";

/** @param {unknown} value */
export const isTime = (value) => isCount(value) && !Number.isNaN(new Date(Number(value)).getTime());

/** A day of the calendar, as in 2026-12-25. @param {string} text */
export const isDate = (text) =>
  /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

/** Each level at each size, with the name that its records are kept under. */
export const TABLES = LEVELS.flatMap((level) =>
  COMPUTER_COUNTS.map((computers) => ({ level, computers, name: `${level}/${computers}` })),
);

/** @param {any} game @returns {game is Counted} */
export const isCounted = (game) =>
  typeof game?.game === "string" &&
  TABLES.some(({ name }) => name === game.table) &&
  [game.books, game.asks, game.hits].every(isCount) &&
  game.hits <= game.asks &&
  isTime(game.at) &&
  isOutcome(game.outcome);

/** Oldest first. */
export const countedGames = () => asList(load("history").games).filter(isCounted);

/** @param {Counted} game */
export const isWin = ({ outcome }) => outcome === "won";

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
