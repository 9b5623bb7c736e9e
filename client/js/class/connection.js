// The class's share of the state, and the socket that keeps it current.

import { packName } from "../cards/names.js";
import { packFrom } from "../cards/pack.js";
import { syncTickets } from "../friends/people/ticket-sync.js";
import { forget, remember, setTabTicket } from "../shell/device/tickets.js";
import { h } from "../shell/lib/dom.js";
import { errorText, hasMessage, t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { upgradeIfStale } from "../shell/net/parts.js";
import { putHomeBehind, reopen } from "../shell/ui/navigation.js";
import { homeLink, retryButton, showNotice } from "../shell/ui/page.js";
import { UNCONNECTED, withWords } from "../table/model/connection.js";
import { offlineText } from "../table/model/status.js";
import { SeatSession } from "../table/net/session.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { Options, PupilsView, TeachersView } from "../shell/lib/protocol.js" */

/** @typedef {PupilsView | TeachersView} ClassView */

/** After these, the ticket opens nothing. */
const GONE = ["bad_token", "removed", "no_such_table"];

export const classroom = slice("classroom", {
  view: /** @type {ClassView | undefined} */ (undefined),
  connection: UNCONNECTED,
});

export const teachersView = () => /** @type {TeachersView} */ (classroom.now.view);
export const pupilsView = () => /** @type {PupilsView} */ (classroom.now.view);

/** @param {Options} options */
export const titleOf = ({ pack, rules }) => packName(packFrom(pack, rules));

/** What a refusal's code or reason means in a class. @param {string} why */
export const refusalText = (why) =>
  hasMessage(`class.refused.${why}`) ? t(`class.refused.${why}`) : errorText(why);

export function troubleNotice() {
  const { view, connection } = classroom.now;
  const text = offlineText(connection) || (view?.stalled && t("notice.stalled"));
  return text && h("p", { key: "trouble", class: "notice", role: "status" }, text);
}

/** @param {ClassView} view @returns {ClassView} */
function completed(view) {
  const before = classroom.now.view;
  if (view.role !== "teacher" || before?.role !== "teacher") return view;
  return { ...view, options: withWords(view.options, before.options) };
}

/** Store the ticket as the class now has it. @param {Ticket} ticket @param {ClassView} view */
function keep(ticket, view) {
  const name = view.role === "pupil" ? view.name : titleOf(view.options);
  if (classroom.now.view && ticket.name === name) return;
  remember(ticket.code, Object.assign(ticket, { name, inClass: view.role }));
  setTabTicket(ticket.code, ticket);
}

/**
 * @param {Ticket} ticket
 * @param {AbortSignal} signal
 * @param {(role: ClassView["role"], session: SeatSession, connected: AbortSignal) => void} onArrival
 *   Called once the first view has come. Its signal aborts when the place is left or lost.
 */
export function connectClass(ticket, signal, onArrival) {
  const connected = new AbortController();
  signal.addEventListener("abort", () => connected.abort());
  showNotice(() => [
    classroom.now.connection.obstacle
      ? refusalText(classroom.now.connection.obstacle)
      : t("loading"),
    homeLink(),
  ]);
  classroom.reset();
  setTabTicket(ticket.code, ticket);
  putHomeBehind();
  syncTickets(ticket.code);
  const session = new SeatSession(ticket, connected.signal, {
    onChange(connection) {
      if (connection.isOnline && !classroom.now.connection.isOnline) upgradeIfStale();
      classroom.set({ connection });
    },
    onClass(view) {
      const isFirst = !classroom.now.view;
      keep(ticket, view);
      classroom.set({ view: completed(view) });
      if (isFirst) onArrival(view.role, session, connected.signal);
    },
    onEnd(code, reason) {
      connected.abort();
      if (GONE.includes(code)) {
        forget(ticket);
        setTabTicket(ticket.code, null);
      }
      const mayRetry = code !== "no_such_table" && reason !== "moved";
      showNotice(() => [
        refusalText(reason === "barred" ? "removed" : (reason ?? code)),
        mayRetry && retryButton(reopen),
        homeLink(),
      ]);
    },
  });
}
