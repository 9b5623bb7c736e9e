// The file that takes records and packs to another device. It holds no seat and no secret.

import { addPacks, checkedPack, formatFor, keptPacks } from "../packs/own.js";
import { begunDays, doneDays, isDone, keepDays } from "../progress/daily-results.js";
import { GAMES_LISTED, isPlayed, recentGames } from "../shell/device/recent.js";
import { asObject, isTime, save } from "../shell/device/storage.js";
import { idsIn, isBatch, isCounted, ownHistory } from "../shell/device/wins.js";

/** @import { PackChoice } from "../packs/choices.js" */
/** @import { Done } from "../progress/daily-results.js" */
/** @import { Played } from "../shell/device/recent.js" */
/** @import { History } from "../shell/device/wins.js" */

/** @typedef {History & {days: Record<string, Done>, recent: Played[], packs: PackChoice[]}} Saved */

const KIND = "gofish-records";
/** The formats differ only in their packs. */
const FORMATS = [1, 2];
export const LARGEST_MB = 4;

/** In ASCII, which comes through whatever code page an editor saves it in. */
export function fileText() {
  const saved = { ...ownHistory(), days: doneDays(), recent: recentGames(), packs: keptPacks() };
  const escaped = (/** @type {string} */ char) =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify({ kind: KIND, format: formatFor(saved.packs), ...saved }).replace(/[^ -~]/g, escaped)}\n`;
}

/** @param {unknown} list @param {(one: any) => unknown} isSound */
const areAll = (list, isSound) => Array.isArray(list) && list.every(isSound);

/** All that the file holds, or why none of it can be used. @param {string} text @returns {Saved | "wrong" | "newer" | "damaged"} */
export function savedIn(text) {
  let file;
  try {
    file = asObject(JSON.parse(text));
  } catch {
    return text.includes(KIND) ? "damaged" : "wrong";
  }
  if (file.kind !== KIND) return "wrong";
  if (file.format > Math.max(...FORMATS)) return "newer";
  const { games, batches, days, recent, packs } = file;
  const isSound =
    FORMATS.includes(file.format) &&
    areAll(games, isCounted) &&
    areAll(batches, isBatch) &&
    days === asObject(days) &&
    areAll(Object.entries(days), isDone) &&
    areAll(recent, (played) => isPlayed(played) && isTime(played.at)) &&
    areAll(packs, checkedPack);
  return isSound ? { games, batches, days, recent, packs: packs.map(checkedPack) } : "damaged";
}

/** Adds each game once, however often it comes. Returns how many were new. @param {History} other */
function mergeHistory(other) {
  const own = ownHistory();
  const known = idsIn(own);
  /** @param {string[]} ids */
  function areNew(ids) {
    if (ids.some((id) => known.has(id))) return false;
    for (const id of ids) known.add(id);
    return true;
  }
  const batches = other.batches.filter((batch) => areNew(batch.games));
  const games = other.games.filter(({ game }) => areNew([game]));
  save("history", {
    games: [...own.games, ...games].sort((a, b) => a.at - b.at),
    batches: [...own.batches, ...batches],
  });
  const batched = batches.flatMap((batch) => Object.values(batch.totals));
  return batched.reduce((count, totals) => count + totals.games, games.length);
}

/** Of two tries at one day, the earlier is the first, even while it is under way. @param {Saved["days"]} days */
function mergeDays(days) {
  const [done, begun] = [doneDays(), begunDays()];
  /** @type {Parameters<typeof keepDays>[0]} */
  const changed = {};
  let added = 0;
  for (const [date, other] of Object.entries(days)) {
    const own = done[date] ?? begun[date];
    if (!own || other.at < own.at) {
      changed[date] = other;
      if (!done[date]) added++;
    } else if (begun[date] && other.at < (begun[date].later?.at ?? Infinity)) {
      changed[date] = { ...begun[date], later: other };
    }
  }
  keepDays(changed);
  return added;
}

/** @param {Played[]} recent */
function mergeRecent(recent) {
  const byId = new Map([...recent, ...recentGames()].map((played) => [played.game, played]));
  const list = [...byId.values()].sort((a, b) => b.at - a.at).slice(0, GAMES_LISTED);
  save("replays", { list });
}

/** Returns how many of each were new. @param {Saved} saved */
export function merge(saved) {
  mergeRecent(saved.recent);
  return {
    games: mergeHistory(saved),
    days: mergeDays(saved.days),
    packs: addPacks(saved.packs),
  };
}
