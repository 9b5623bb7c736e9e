// An invite link: back to your seat if there is no doubt which, or else to the join page.

import { prefs } from "../../shell/device/prefs.js";
import { asObject } from "../../shell/device/storage.js";
import { deviceTickets, markTable, tableMarks, tabTicket } from "../../shell/device/tickets.js";
import { errorText, t } from "../../shell/lib/i18n.js";
import { redraw } from "../../shell/lib/state.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { glanceAt } from "../../shell/net/seats.js";
import { button, link } from "../../shell/ui/buttons.js";
import { redirect, reopen } from "../../shell/ui/navigation.js";
import { homeLink, retryButton, showLoading, showNotice } from "../../shell/ui/page.js";
import { attempt } from "../../shell/ui/screen.js";
import { usePass } from "../people/seat-requests.js";
import { syncTickets } from "../people/ticket-sync.js";
import { withCompanions } from "../shared-device/companions.js";
import { openFriendsTable } from "../table/screen.js";
import { passIn } from "./code.js";
import { invitationTo, showJoinPage } from "./join-page.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Invitation } from "../../shell/lib/protocol.js" */
/** @import { Visit } from "../../shell/ui/navigation.js" */
/** @import { Held } from "./join-page.js" */

/** @param {Visit} visit */
export async function openInvitation({ signal, argument: code }) {
  // The page where the code was typed has fetched this. A reload must fetch it afresh.
  const { invitation, ...entry } = asObject(history.state);
  if (invitation) history.replaceState(entry, "");
  const pass = takePass();
  if (pass) return offerMove(code, pass);
  /** @param {Ticket[]} tickets */
  const sit = (tickets) => openFriendsTable(tickets, signal);
  const own = tabTicket(code);
  if (own?.inClass) return openClass({ signal, argument: code });
  if (own) return sit(withCompanions(own));
  showNotice(() => [t("connecting"), homeLink()]);
  /** @type {[Invitation | string, Held[]]} */
  const [answer, held] = await Promise.all([invitation ?? invitationTo(code), seatsHeld(code)]);
  if (signal.aborted) return;
  if (answer === "class_code") return openClass({ signal, argument: code });
  if (answer === "solo_table") return sit([{ code, name: prefs.now.name }]);
  const { shared, bigScreen } = tableMarks(code);
  if (shared && held.length) return sit(held.map(({ ticket }) => ticket));
  if (bigScreen && !held.length && typeof answer !== "string") return sit([{ code }]);
  // A seat outlasts the removal of someone else on its device.
  const hasWayIn = answer === "locked" || (answer === "removed" && held.length > 0);
  if (typeof answer === "string" && !hasWayIn) return showRefusal(answer);
  // A seat that is open in another tab is only offered: this tab may be someone else's.
  const vacated = held.filter(({ player }) => player?.away ?? true).map(({ ticket }) => ticket);
  if (vacated.length === 1) return sit(vacated);
  showJoinPage(code, answer, held, sit);
}

/** @param {Visit} visit */
async function openClass(visit) {
  showLoading();
  const part = await loadPart("class").catch(codeOf);
  if (visit.signal.aborted) return;
  if (typeof part !== "string") return part.openClass(visit);
  showNotice(() => [errorText(part), retryButton(() => location.reload()), homeLink()]);
}

/** @param {string} code @returns {Promise<Held[]>} */
async function seatsHeld(code) {
  const tickets = await syncTickets(code);
  const glances = await Promise.all(tickets.map(glanceAt));
  return deviceTickets(code).map((ticket) => {
    const glance = glances[tickets.findIndex(({ token }) => token === ticket.token)];
    return { ticket, id: glance?.me, player: glance?.players.find(({ id }) => id === glance.me) };
  });
}

/** Out of the address and into its history entry, where a reload still finds it. */
function takePass() {
  const entry = asObject(history.state);
  const pass = passIn(location.hash) ?? entry.pass;
  if (location.hash) history.replaceState({ ...entry, pass }, "", location.pathname);
  return typeof pass === "string" ? pass : undefined;
}

/** It takes a tap, so that a chat app's preview cannot use the pass up. @param {string} code @param {string} pass */
function offerMove(code, pass) {
  let isSpent = false;
  const move = () =>
    usePass(code, pass).catch((error) => {
      if (!["bad_token", "bad_message"].includes(codeOf(error))) throw error;
      return undefined;
    });
  /** @param {Ticket | undefined} ticket */
  function arrive(ticket) {
    if (ticket && deviceTickets(code).length > 1) markTable(code, { shared: true });
    if (ticket) return redirect(`t/${code}`, { pass: undefined, [code]: ticket });
    isSpent = true;
    redraw();
  }
  const toTable = () => redirect(`t/${code}`, { pass: undefined });
  showNotice(() =>
    isSpent
      ? [t("move.spent"), button({}, toTable, t("join.again")), homeLink()]
      : [
          t("move.offer"),
          button({ class: "button primary" }, () => attempt(move, arrive), t("move.accept")),
          homeLink(),
        ],
  );
}

/** @param {string} code */
function showRefusal(code) {
  if (code === "removed") return showNotice(() => [t("farewell.barred"), homeLink()]);
  const isLost = ["no_such_table", "not_found"].includes(code);
  showNotice(() => [
    errorText(isLost ? "no_such_table" : code),
    isLost ? link({ class: "button primary" }, "friends", t("friends")) : retryButton(reopen),
    homeLink(),
  ]);
}
