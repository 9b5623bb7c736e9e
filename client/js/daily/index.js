// The daily deal: opens or resumes a date's game, and keeps the result of its first try.

import {
  begunOn,
  doneDays,
  dropLostTry,
  isDate,
  keepDays,
  thisMoment,
} from "../progress/daily-results.js";
import { prefs } from "../shell/device/prefs.js";
import { outcomeOf, today } from "../shell/device/recent.js";
import { tabTicket } from "../shell/device/tickets.js";
import { errorText, t } from "../shell/lib/i18n.js";
import { codeOf } from "../shell/net/http.js";
import { toast } from "../shell/ui/messages.js";
import { putHomeBehind, redirect, reopen } from "../shell/ui/navigation.js";
import { openTable } from "../shell/ui/open-table.js";
import { homeLink, retryButton, showNotice } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { openSoloTable } from "../solo/index.js";
import { soloError } from "../solo/tools.js";
import { afterDaily, fetchPar, summaryPage } from "./result.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { View } from "../shell/lib/protocol.js" */
/** @import { Visit } from "../shell/ui/navigation.js" */

const PLACE = "daily";

/** The code of a game that has yet to be told whether it counts. */
let justDealt = "";

/** The ticket goes in the history entry, so that a reload finds it. @param {string} date @param {Ticket | null} ticket */
const goTo = (date, ticket) => redirect(`daily/${date}`, { [PLACE]: ticket });

/** @param {string} date @param {AbortSignal} signal */
async function deal(date, signal) {
  showNotice(() => [t("connecting"), homeLink()]);
  const [{ pace, face }, now] = [prefs.now, new Date()];
  try {
    const ticket = await openTable({ daily: date, pace, face: face || null });
    if (signal.aborted) return;
    // Another tab may have been quicker, and then its game is the first try.
    if (date === today(now) && !doneDays()[date] && !begunOn(date))
      keepDays({ [date]: { ...thisMoment(now), ...ticket } });
    const { code, token } = begunOn(date) ?? ticket;
    justDealt = code;
    goTo(date, { code, token });
  } catch (error) {
    const code = codeOf(error);
    const text = () => (code === "bad_message" ? t("daily.clock") : errorText(code));
    if (!signal.aborted) showNotice(() => [text(), retryButton(reopen), homeLink()]);
  }
}

/** @param {string} date @param {Ticket} ticket @param {View} view */
function keepIfFirstTry(date, ticket, view) {
  const begun = begunOn(date);
  if (!view.result || !view.game || begun?.code !== ticket.code) return;
  const { at, zone } = begun;
  const books = view.seats[0].books.length;
  keepDays({ [date]: { at, zone, game: view.game, books, outcome: outcomeOf(view) } });
  fetchPar(date);
}

/** @param {string} date @param {Ticket} ticket @param {AbortSignal} signal */
function play(date, ticket, signal) {
  if (ticket.code === justDealt) toast(t(begunOn(date) ? "daily.counts" : "daily.fun"), signal);
  justDealt = "";
  openSoloTable(ticket, signal, {
    afterGame: (state) => afterDaily(date, state),
    onState: ({ view }) => keepIfFirstTry(date, ticket, view),
    onEnd(code) {
      dropLostTry(date, ticket);
      const again = retryButton(() => goTo(date, null));
      showNotice(() => [errorText(soloError(code)), again, homeLink()]);
    },
  });
}

/** @param {Visit} visit */
export function openDaily({ signal, argument: date }) {
  putHomeBehind();
  // With the date in the address, a reload after midnight still finds the same game.
  if (!date) return goTo(today(), null);
  if (!isDate(date)) return showNotice(() => [errorText("not_found"), homeLink()]);
  const ticket = tabTicket(PLACE) ?? begunOn(date);
  const done = doneDays()[date];
  if (!ticket && !done && date > today()) return showNotice(() => [t("daily.early"), homeLink()]);
  if (!ticket && !done) return deal(date, signal);
  fetchPar(date);
  if (!ticket)
    return show(() => summaryPage(date, doneDays()[date] ?? done, () => deal(date, signal)));
  history.replaceState({ ...history.state, [PLACE]: ticket }, "");
  play(date, ticket, signal);
}
