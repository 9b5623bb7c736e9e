// A game's events, with what follows from them and the server leaves unsaid.

import { suitShownBy } from "../../cards/kinds.js";
import { rankOf } from "../../shell/lib/cards.js";
import { RANKS } from "../../shell/lib/protocol.js";
import { beforeDeal, stepsOf } from "./scene.js";

/** @import { Kind } from "../../cards/kinds.js" */
/** @import { State, View } from "../../shell/lib/protocol.js" */

/**
 * @typedef {State["events"][number]} TableEvent
 * @typedef {TableEvent & {why?: "empty" | "alone"}} LogEvent `why` explains a draw that no miss caused.
 */

/** @param {View} scene Just before the event. @param {TableEvent} event @param {TableEvent} [previous] @returns {LogEvent} */
export function explained(scene, event, previous) {
  if (event.type !== "draw" || previous?.type === "go_fish" || previous?.type === "slip")
    return event;
  if (!scene.seats[event.seat].cards) return { ...event, why: "empty" };
  const isRefilling = scene.options.rules.refill && previous?.type === "draw";
  return isRefilling ? event : { ...event, why: "alone" };
}

/** @param {View} view @param {TableEvent[]} events A game from its deal on. */
export function logOf(view, events) {
  let scene = beforeDeal(view);
  return events.map((event, index) => {
    const told = explained(scene, event, events[index - 1]);
    [, scene] = stepsOf(scene, event);
    return told;
  });
}

/** An ask, or under Recall the slip that takes its place. @param {LogEvent} event */
export const isMove = (event) => event.type === "ask" || event.type === "slip";

/** Not one that the clock or a computer made for the reader. @param {View} scene @param {LogEvent} event */
export const isOwnAsk = (scene, event) =>
  isMove(event) && event.seat === scene.you && !("by" in event);

/** The deal and each ask, with what came of it. @param {LogEvent[]} log */
export function byAsk(log) {
  /** @type {LogEvent[][]} */
  const entries = [];
  for (const event of log) {
    if (isMove(event) || event.type === "deal") entries.push([]);
    if (event.type !== "turn") entries.at(-1)?.push(event);
  }
  return entries;
}

/** @param {LogEvent[]} log */
export const lastAsk = (log) => log.filter((event) => event.type === "ask").at(-1);

/** The others' asks since a seat's last turn, and then its own in this one. @param {LogEvent[]} log @param {number | null} seat */
export function sinceLastTurn(log, seat) {
  const asks = byAsk(log).slice(1);
  const owns = asks.map(([ask]) => "seat" in ask && ask.seat === seat);
  const othersLast = owns.lastIndexOf(false);
  return othersLast < 0 ? [] : asks.slice(owns.lastIndexOf(true, othersLast) + 1);
}

/** Hits and lucky draws add nothing, since both follow an ask for that set. @param {Kind} kind @param {LogEvent[]} events @param {number} seat */
export function shownBy(kind, events, seat) {
  /** @type {Map<string, string | undefined>} */
  const shown = new Map();
  for (const event of events) {
    if (isMove(event) && event.seat === seat)
      shown.set(event.rank, suitShownBy(kind, event.suits?.[0]));
    if ((event.type === "give" || event.type === "book") && event.seat === seat)
      shown.delete(rankOf(event.cards[0]));
  }
  return RANKS.filter((rank) => shown.has(rank)).map((rank) => ({ rank, suit: shown.get(rank) }));
}
