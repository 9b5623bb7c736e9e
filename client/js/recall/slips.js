// Which slips a game has had, and whose they were.

import { byAsk } from "../table/model/log.js";
import { asAtAsk } from "../table/model/scene.js";

/** @import { View } from "../shell/lib/protocol.js" */
/** @import { LogEvent } from "../table/model/log.js" */

/** @param {LogEvent[]} log */
export const slipsIn = (log) => log.filter((event) => event.type === "slip");

/** One for each line. Those of someone who had the seat earlier are not this person's. @param {View} view @param {LogEvent[]} log @param {string} id */
export function slipsOf(view, log, id) {
  const own = byAsk(log).flatMap(([move], number) =>
    move.type === "slip" && asAtAsk(view, number).seats[move.seat].id === id ? [move] : [],
  );
  return [...new Map(own.map((slip) => [slip.rank, slip])).values()];
}
