// Tells which games the totals are made of, so that those of two devices can be added just once.

import { countedGames, isCount, isWin, TABLES } from "../progress/history.js";
import { asList, asObject, load, save } from "../shell/device/storage.js";
import { GAMES_REMEMBERED, recordFor } from "../shell/device/wins.js";

/** @import { Counted } from "../shell/device/wins.js" */

/**
 * @typedef {Record<string, ReturnType<typeof recordFor>>} Totals By table.
 * @typedef {{games: string[], totals: Totals}} Batch Games that are known only by their totals,
 *   as 0.1.0 kept them.
 * @typedef {{games: Counted[], batches: Batch[]}} History
 */

/** @param {any} batch @returns {batch is Batch} */
export const isBatch = (batch) =>
  asList(batch?.games).length > 0 &&
  batch.games.every((/** @type {unknown} */ id) => typeof id === "string") &&
  batch.totals === asObject(batch.totals) &&
  Object.entries(batch.totals).every(
    ([table, one]) =>
      TABLES.some(({ name }) => name === table) &&
      [one?.games, one?.wins, one?.best].every(isCount) &&
      one.wins <= one.games,
  );

/** @param {History} history */
const idsIn = ({ games, batches }) => [
  ...batches.flatMap((batch) => batch.games),
  ...games.map(({ game }) => game),
];

/** @returns {Totals} */
const storedTotals = () =>
  Object.fromEntries(
    TABLES.map(({ level, computers, name }) => [name, recordFor(level, computers)]),
  );

/** @param {Totals} totals @param {History} history @param {1 | -1} sign */
function plus(totals, { games, batches }, sign) {
  const shares = [
    ...batches.flatMap((batch) => Object.entries(batch.totals)),
    ...games.map((one) => [one.table, { games: 1, wins: Number(isWin(one)), best: one.books }]),
  ];
  const sums = { ...totals };
  for (const [table, share] of /** @type {[string, Totals[string]][]} */ (shares)) {
    const { games: played, wins, best } = sums[table];
    sums[table] = {
      games: Math.max(0, played + sign * share.games),
      wins: Math.max(0, wins + sign * share.wins),
      best: Math.max(best, share.best),
    };
  }
  return sums;
}

/** @param {Totals} totals @returns {Totals} */
const playedOnly = (totals) =>
  Object.fromEntries(Object.entries(totals).filter(([, { games }]) => games));

/** Whatever the totals have beyond the known games becomes a batch. @returns {History} */
export function ownHistory() {
  const history = {
    games: countedGames(),
    batches: asList(load("history").batches).filter(isBatch),
  };
  const totals = playedOnly(plus(storedTotals(), history, -1));
  if (!Object.keys(totals).length) return history;
  const known = new Set(idsIn(history));
  const games = asList(load("records").counted).filter(
    (id) => typeof id === "string" && !known.has(id),
  );
  // With no game to know it by, a batch is known by its figures.
  const batch = { games: games.length ? games : [JSON.stringify(totals)], totals };
  return { ...history, batches: [...history.batches, batch] };
}

/** Returns how many games were new. @param {History} other */
export function mergeHistory(other) {
  const own = ownHistory();
  const known = new Set(idsIn(own));
  /** @param {string[]} ids */
  function areNew(ids) {
    if (ids.some((id) => known.has(id))) return false;
    for (const id of ids) known.add(id);
    return true;
  }
  const batches = other.batches.filter((batch) => areNew(batch.games));
  const added = { batches, games: other.games.filter(({ game }) => areNew([game])) };
  const stored = load("records");
  save("history", {
    games: [...own.games, ...added.games].sort((a, b) => a.at - b.at),
    batches: [...own.batches, ...batches],
  });
  save("records", {
    tables: { ...asObject(stored.tables), ...playedOnly(plus(storedTotals(), added, 1)) },
    counted: [...idsIn(added), ...asList(stored.counted)].slice(-GAMES_REMEMBERED),
  });
  const batched = batches.flatMap((batch) => Object.values(batch.totals));
  return batched.reduce((count, { games }) => count + games, added.games.length);
}
