// This device's games at the classic table, from which its wins and best book counts follow.

import { CLASSIC_RULES, COMPUTER_COUNTS, sameRules } from "../lib/options.js";
import { LEVELS, RANKS } from "../lib/protocol.js";
import { isOutcome, outcomeOf } from "./recent.js";
import { asList, asObject, isCount, isTime, load, save } from "./storage.js";

/** @import { State, View } from "../lib/protocol.js" */

/**
 * @typedef {{game: string, at: number, table: string, outcome: ReturnType<typeof outcomeOf>,
 *   books: number, asks: number, hits: number}} Counted
 * @typedef {{games: number, wins: number, best: number}} Totals
 * @typedef {{games: string[], totals: Record<string, Totals>}} Batch Games that are known only by
 *   their ids and their totals by table, as 0.1.0 kept them.
 * @typedef {{games: Counted[], batches: Batch[]}} History Its games are oldest first.
 */

/** Each level at each size, with the name that its records are kept under. */
export const TABLES = LEVELS.flatMap((level) =>
  COMPUTER_COUNTS.map((computers) => ({ level, computers, name: `${level}/${computers}` })),
);

/** @param {unknown} table */
const isTable = (table) => TABLES.some(({ name }) => name === table);

/** @param {any} game @returns {game is Counted} */
export const isCounted = (game) =>
  typeof game?.game === "string" &&
  isTable(game.table) &&
  [game.books, game.asks, game.hits].every(isCount) &&
  game.hits <= game.asks &&
  isTime(game.at) &&
  isOutcome(game.outcome);

/** @param {any} batch @returns {batch is Batch} */
export const isBatch = (batch) =>
  asList(batch?.games).length > 0 &&
  batch.games.every((/** @type {unknown} */ id) => typeof id === "string") &&
  batch.totals === asObject(batch.totals) &&
  Object.entries(batch.totals).every(
    ([table, one]) =>
      isTable(table) && [one?.games, one?.wins, one?.best].every(isCount) && one.wins <= one.games,
  );

/** @returns {History} */
export function ownHistory() {
  const { games, batches } = load("history");
  return { games: asList(games).filter(isCounted), batches: asList(batches).filter(isBatch) };
}

/** @param {History} history */
export const idsIn = ({ games, batches }) =>
  new Set([...batches.flatMap((batch) => batch.games), ...games.map(({ game }) => game)]);

/** @param {Counted} game */
export const isWin = ({ outcome }) => outcome === "won";

/** @param {string} level @param {number} computers @returns {Totals} */
export function recordFor(level, computers, { games, batches } = ownHistory()) {
  const name = `${level}/${computers}`;
  const sum = { games: 0, wins: 0, best: 0 };
  for (const one of [
    ...batches.flatMap(({ totals }) => totals[name] ?? []),
    ...games
      .filter(({ table }) => table === name)
      .map((game) => ({ games: 1, wins: Number(isWin(game)), best: game.books })),
  ]) {
    sum.games += one.games;
    sum.wins += one.wins;
    sum.best = Math.max(sum.best, one.best);
  }
  return sum;
}

/** @param {View} view */
export const counts = (view) =>
  (view.pack?.sets ?? RANKS.length) === RANKS.length &&
  !view.pack?.words &&
  sameRules(view.played_rules ?? view.options.rules, CLASSIC_RULES);

/** Count a finished game, unless it has been counted. @param {View} view @param {number} asks @param {number} hits */
function countGame(view, asks, hits) {
  const history = ownHistory();
  if (view.you === null || !counts(view) || idsIn(history).has(String(view.game))) return;
  const table = `${view.options.level}/${view.seats.length - 1}`;
  const books = view.seats[view.you].books.length;
  const game = {
    game: view.game,
    at: Date.now(),
    table,
    outcome: outcomeOf(view),
    books,
    asks,
    hits,
  };
  save("history", { ...history, games: [...history.games, game] });
}

/** Returns what takes each of a table's messages, and counts its games as they end. */
export function counter() {
  let [asks, hits] = [0, 0];
  return (/** @type {View} */ view, /** @type {State["events"]} */ events) => {
    for (const event of events) {
      if (event.type === "deal") [asks, hits] = [0, 0];
      if (event.type === "ask" && event.seat === view.you) asks++;
      if (event.type === "give" && event.target === view.you) hits++;
    }
    if (view.result) countGame(view, asks, hits);
  };
}
