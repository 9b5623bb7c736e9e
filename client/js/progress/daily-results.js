// The first try at each daily deal, and the streak of days that they make.

import { isOutcome, storedDays } from "../shell/device/recent.js";
import { isCount, isTime, save } from "../shell/device/storage.js";

/** @import { Played } from "../shell/device/recent.js" */
/** @import { Ticket } from "../shell/device/tickets.js" */

/**
 * @typedef {{at: number, zone: number}} Moment With the minutes by which the device was behind UTC.
 * @typedef {Moment & Ticket & {later?: Done}} Begun It may hold a later try that came in a file.
 * @typedef {Moment & {game: string, books: number, outcome: Played["outcome"], expert?: number}} Done
 *   Its moment is still that of the deal.
 */

export const DAY_MS = 86_400_000;
const DAY_MINUTES = 1440;
/** Summer time moves the clocks by no more, and so small a shift skips no date. */
const CLOCK_CHANGE_MINUTES = 60;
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

/** The first tries that are under way, by date. @returns {Record<string, Begun>} */
export const begunDays = () =>
  Object.fromEntries(
    Object.entries(storedDays()).filter(([date]) => isDate(date) && begunOn(date)),
  );

/** @param {Record<string, Begun | Done | undefined>} days */
export const keepDays = (days) => save("daily", { days: { ...storedDays(), ...days } });

/** The server no longer has this game. If it was a first try, the next one is. @param {string} date @param {Ticket} ticket */
export function dropLostTry(date, ticket) {
  const begun = begunOn(date);
  if (begun?.code === ticket.code) keepDays({ [date]: begun.later });
}

/** @param {Moment} moment @param {number} zone */
const dayIn = ({ at }, zone) => Math.floor((at - zone * 60_000) / DAY_MS);

/** Travel can skip a date, so no day is missed unless it is by the clocks of both places. @param {Moment} first @param {Moment} second */
function isNextDay(first, second) {
  const hasTravelled = Math.abs(first.zone - second.zone) > CLOCK_CHANGE_MINUTES;
  const zones = hasTravelled ? [first.zone, second.zone] : [];
  return (
    dayIn(second, second.zone) - dayIn(first, first.zone) <= 1 ||
    zones.some((zone) => dayIn(second, zone) - dayIn(first, zone) <= 1)
  );
}

/**
 * A streak lasts until a whole day has passed without a game. A day that is under way adds nothing
 * yet, but finishing it would save the run before it, so that run still stands.
 * @param {Record<string, Moment>} days
 * @param {Moment} [now]
 * @param {Record<string, Moment>} [underWay]
 */
export function streaksOf(days, now = thisMoment(), underWay = {}) {
  const moments = { ...underWay, ...days };
  let [run, streak, longest] = [0, 0, 0];
  /** @type {Moment | undefined} */
  let last;
  for (const date of Object.keys(moments).sort()) {
    if (last && !isNextDay(last, moments[date])) [run, streak] = [0, 0];
    run = date in days ? run + 1 : 0;
    streak = Math.max(streak, run);
    longest = Math.max(longest, run);
    last = moments[date];
  }
  return { streak: last && isNextDay(last, now) ? streak : 0, longest };
}

export const ownStreaks = () => streaksOf(doneDays(), thisMoment(), begunDays());
