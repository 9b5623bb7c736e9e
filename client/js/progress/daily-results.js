// The first try at each daily deal, and the streak of days that they make.

import { isOutcome, storedDays } from "../shell/device/recent.js";
import { isCount, isTime, save } from "../shell/device/storage.js";

/** @import { Played } from "../shell/device/recent.js" */
/** @import { Ticket } from "../shell/device/tickets.js" */

/**
 * @typedef {{at: number, zone: number}} Moment With the minutes by which the device was behind UTC.
 * @typedef {Moment & Ticket} Begun
 * @typedef {Moment & {game: string, books: number, outcome: Played["outcome"], expert?: number}} Done
 *   Its moment is still that of the deal.
 */

export const DAY_MS = 86_400_000;
const DAY_MINUTES = 1440;
const DATE = /^[1-9]\d{3}-\d\d-\d\d$/;

/** @returns {Moment} */
export const thisMoment = (now = new Date()) => ({
  at: now.getTime(),
  zone: now.getTimezoneOffset(),
});

/** A day of the calendar, as in 2026-12-25. @param {string} text */
export const isDate = (text) => DATE.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

/** @param {any} one */
const isMoment = (one) =>
  isTime(one?.at) && Number.isFinite(one.zone) && Math.abs(one.zone) < DAY_MINUTES;

/** @param {[string, any]} entry */
export const isDone = ([date, one]) =>
  isDate(date) &&
  isMoment(one) &&
  typeof one.game === "string" &&
  [one.books, one.expert ?? 0].every((books) => isCount(books) && books <= 13) &&
  isOutcome(one.outcome);

/** By date. @returns {Record<string, Done>} */
export const doneDays = () => Object.fromEntries(Object.entries(storedDays()).filter(isDone));

/** @param {string} date @returns {Begun | undefined} */
export function begunOn(date) {
  const one = storedDays()[date];
  const hasTicket = typeof one?.code === "string" && typeof one.token === "string";
  return hasTicket && isMoment(one) ? one : undefined;
}

/** @param {Record<string, Begun | Done | undefined>} days */
export const keepDays = (days) => save("daily", { days: { ...storedDays(), ...days } });

/** @param {Moment} moment @param {number} zone */
const dayIn = ({ at }, zone) => Math.floor((at - zone * 60_000) / DAY_MS);

/** Travel can skip a date, so no day is missed unless it is by the clocks of both places. @param {Moment} first @param {Moment} second */
const isNextDay = (first, second) =>
  dayIn(second, second.zone) - dayIn(first, first.zone) <= 1 ||
  [first.zone, second.zone].some((zone) => dayIn(second, zone) - dayIn(first, zone) <= 1);

/** A streak lasts until a whole day has passed without a game. @param {Record<string, Moment>} days */
export function streaksOf(days, now = thisMoment()) {
  const moments = Object.keys(days)
    .sort()
    .map((date) => days[date]);
  let [run, longest] = [0, 0];
  for (const [index, moment] of moments.entries()) {
    run = index && isNextDay(moments[index - 1], moment) ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  const last = moments.at(-1);
  return { streak: last && isNextDay(last, now) ? run : 0, longest };
}
