// This device's wins and best book counts at the classic table.

import { CLASSIC_RULES, sameRules } from "../lib/options.js";
import { RANKS } from "../lib/protocol.js";
import { outcomeOf } from "./recent.js";
import { asList, asObject, load, save } from "./storage.js";

/** @import { State, View } from "../lib/protocol.js" */

/**
 * @typedef {{game: string, at: number, table: string, outcome: ReturnType<typeof outcomeOf>,
 *   books: number, asks: number, hits: number}} Counted
 */

// Far more games than one person finishes before the server lets a result expire.
export const GAMES_REMEMBERED = 2000;

/** @param {unknown} value */
const asCount = (value) => (Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : 0);

/** @param {string} level @param {number} computers */
export function recordFor(level, computers) {
  const stored = asObject(asObject(load("records").tables)[`${level}/${computers}`]);
  return { games: asCount(stored.games), wins: asCount(stored.wins), best: asCount(stored.best) };
}

/** @param {View} view */
export const counts = (view) =>
  (view.pack?.sets ?? RANKS.length) === RANKS.length &&
  !view.pack?.words &&
  sameRules(view.played_rules ?? view.options.rules, CLASSIC_RULES);

/** Count a finished game, unless it has been counted. @param {View} view @param {number} asks @param {number} hits */
function countGame(view, asks, hits) {
  const stored = load("records");
  const counted = asList(stored.counted);
  if (view.you === null || !counts(view) || counted.includes(view.game)) return;
  const { level } = view.options;
  const computers = view.seats.length - 1;
  const { games, wins, best } = recordFor(level, computers);
  const [table, outcome] = [`${level}/${computers}`, outcomeOf(view)];
  const books = view.seats[view.you].books.length;
  const record = {
    games: games + 1,
    wins: wins + Number(outcome === "won"),
    best: Math.max(best, books),
  };
  save("records", {
    tables: { ...asObject(stored.tables), [table]: record },
    counted: [...counted, view.game].slice(-GAMES_REMEMBERED),
  });
  // Apart from the totals, which 0.1.0 rewrites without what it does not know.
  const history = load("history");
  const game = { game: view.game, at: Date.now(), table, outcome, books, asks, hits };
  save("history", { ...history, games: [...asList(history.games), game] });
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
