// The replay's share of the state, and the game in a shape that can be put into words.

import { slice } from "../shell/lib/state.js";
import { logOf } from "../table/model/log.js";

/** @import { Review, Step, View } from "../shell/lib/protocol.js" */
/** @import { LogEvent } from "../table/model/log.js" */

/** @typedef {Omit<Step, "events"> & {events: LogEvent[]}} ReplayStep */

/** The step on show, the player whose review is open, and whether the steps go on by themselves. */
export const cursor = slice("replay", { at: 0, seat: 0, isAutoplaying: false });

/** Enough of a view to name the players and the cards. @param {Review} review @param {number | null} you */
export function viewOf({ replay: { players, rules, pack } }, you) {
  const mode = players[0].name === "You" ? "solo" : "friends";
  return /** @type {View} */ ({ mode, you, seats: players, pack, options: { rules } });
}

/** @param {View} view @param {Step[]} steps @returns {ReplayStep[]} */
export function replaySteps(view, steps) {
  const log = logOf(
    view,
    steps.flatMap((step) => step.events),
  );
  return steps.map((step) => ({ ...step, events: log.splice(0, step.events.length) }));
}
