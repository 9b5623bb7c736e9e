// The games lately finished on this device, and its first try at each daily deal.

import { redraw } from "../lib/state.js";
import { repeatWhileShown } from "../lib/time.js";
import { asList, asObject, load, save } from "./storage.js";

/** @import { Level, View } from "../lib/protocol.js" */

/**
 * @typedef {{game: string, at: number, seat: number, books: number, opponents: string[],
 *   outcome: "won" | "tied" | "lost", level?: Level, kind?: "daily" | "friends" | "shared",
 *   name?: string, winners?: string[]}} Played A shared device's has the last two, and is told from
 *   the seat of whoever had the device last.
 */

export const GAMES_LISTED = 20;

/** @param {unknown} value */
export const isOutcome = (value) => value === "won" || value === "tied" || value === "lost";

/** @param {any} game */
export const isPlayed = (game) =>
  typeof game?.game === "string" &&
  [game.at, game.seat, game.books].every(Number.isSafeInteger) &&
  Array.isArray(game.opponents) &&
  isOutcome(game.outcome);

/** Newest first. @returns {Played[]} */
export const recentGames = () => asList(load("replays").list).filter(isPlayed);

/** @param {View} view A finished game, as one of its players sees it. */
export function outcomeOf({ result, you }) {
  if (!result?.winners.includes(Number(you))) return "lost";
  return result.winners.length === 1 ? "won" : "tied";
}

/** @param {View} view */
export function rememberGame(view) {
  const { game, result, seats, mode, options } = view;
  // A shared device shows the result as a watcher sees it.
  const you = view.you ?? seats.findIndex(({ id }) => id === view.me);
  // A class's games have no replay to list.
  if (!result || you < 0 || view.class_code) return;
  if (recentGames().some((played) => played.game === game)) return;
  const played = {
    game,
    at: Date.now(),
    seat: you,
    books: seats[you].books.length,
    opponents: seats.filter((_, index) => index !== you).map(({ name }) => name),
    outcome: outcomeOf({ ...view, you }),
    level: seats.some(({ kind }) => kind === "computer") ? options.level : undefined,
    kind: mode === "friends" ? mode : options.daily && "daily",
    ...(view.you === null && {
      kind: "shared",
      name: seats[you].name,
      winners: result.winners.map((seat) => seats[seat].name),
    }),
  };
  save("replays", { list: [played, ...recentGames()].slice(0, GAMES_LISTED) });
}

/** The device's own date, as in 2026-12-25. */
export function today(now = new Date()) {
  return new Date(Number(now) - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const DATE_CHECK_MS = 5000;

/** For a page that is left open overnight. A timer set for midnight would stop while the device sleeps. */
export function redrawEachDay() {
  let drawn = today();
  repeatWhileShown(() => {
    if (drawn !== today()) redraw();
    drawn = today();
  }, DATE_CHECK_MS);
}

/** By date, and unchecked. */
export const storedDays = () => asObject(load("daily").days);
