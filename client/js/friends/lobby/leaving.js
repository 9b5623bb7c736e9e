// The ways out of a friends table: stepping away, giving a seat up, and losing it.

import { setTabTicket } from "../../shell/device/tickets.js";
import { errorText, isolate, t } from "../../shell/lib/i18n.js";
import { REVOKE_REASONS } from "../../shell/lib/protocol.js";
import { button, tool } from "../../shell/ui/buttons.js";
import { goHome, reopen } from "../../shell/ui/navigation.js";
import { homeLink, showNotice } from "../../shell/ui/page.js";
import { confirmThen } from "../../shell/ui/sheets.js";

/** @import { Party } from "../shared-device/session.js" */

/** After these, the page offers no way back in. */
const LAST_WORDS = ["no_such_table", "unreadable_table", "barred", "left", "removed"];

/** A seat is kept. A watcher has nothing to keep, and is asked afresh. @param {Party} party */
export const stepAwayTool = (party) =>
  tool("home", t("home"), () => {
    if (!party.ticket.token) setTabTicket(party.ticket.code, null);
    goHome();
  });

/** @param {Party} party @param {{id: string, name: string}} person */
export function confirmLeaving(party, { id, name }) {
  const key = party.isShared ? "leave.confirm.name" : "leave.confirm";
  const wording = () => ({ question: t(key, { name: isolate(name) }), verb: t("leave") });
  confirmThen(wording, () => party.leave(id));
}

/** @param {string} why A reason, an error's code, or "asked" if the seat was given up here. */
export function showFarewell(why) {
  if (why === "asked") return goHome();
  const isReason = REVOKE_REASONS.some((reason) => reason === why);
  showNotice(() => [
    isReason ? t(`farewell.${why}`) : errorText(why),
    homeLink(),
    !LAST_WORDS.includes(why) && button({}, reopen, t("join.again")),
  ]);
}
