// What Expert makes of a date's deal from the player's seat.

import { doneDays, keepDays } from "../progress/daily-results.js";
import { slice } from "../shell/lib/state.js";
import { request } from "../shell/net/http.js";
import { codeOf } from "../shell/net/refusal.js";

/** @import { Par } from "../shell/lib/protocol.js" */

/** By date: Expert's books, or the reason why they are not known. */
const pars = slice("pars", /** @type {Record<string, number | string | undefined>} */ ({}));

/** Undefined while it is on its way. @param {string} date */
export const parOf = (date) => doneDays()[date]?.expert ?? pars.now[date];

/** Also keeps it with that day's result, if there is one. @param {string} date */
export async function fetchPar(date) {
  if (typeof parOf(date) !== "number") {
    pars.set({ [date]: undefined });
    /** @type {Par | string} */
    const answer = await request(`api/daily/${date}`).catch(codeOf);
    pars.set({ [date]: typeof answer === "string" ? answer : answer.books[0] });
  }
  const [done, expert] = [doneDays()[date], parOf(date)];
  if (done && typeof expert === "number") keepDays({ [date]: { ...done, expert } });
}
