// The ways out of a friends table: stepping away, giving a seat up, and losing it.

import { markTable, setTabTicket } from "../../shell/device/tickets.js";
import { errorText, isolate, t } from "../../shell/lib/i18n.js";
import { REVOKE_REASONS } from "../../shell/lib/protocol.js";
import { button, tool } from "../../shell/ui/buttons.js";
import { goHome, reopen } from "../../shell/ui/navigation.js";
import { homeLink, showNotice } from "../../shell/ui/page.js";
import { confirmThen } from "../../shell/ui/sheets.js";

/** @import { DeviceSession } from "../shared-device/session.js" */

/** After these, the page offers no way back in. */
const FINAL_REASONS = ["no_such_table", "unreadable_table", "barred", "left", "removed"];

/** A seat is kept. A watcher has nothing to keep, and is asked afresh. @param {DeviceSession} session */
export const stepAwayTool = (session) =>
  tool("home", t("home"), () => {
    const { code, token } = session.ticket;
    if (!token) {
      setTabTicket(code, null);
      markTable(code, { bigScreen: undefined });
    }
    goHome();
  });

/** @param {DeviceSession} session @param {{id: string, name: string}} person */
export function confirmLeaving(session, { id, name }) {
  const key = session.isShared ? "leave.confirm.name" : "leave.confirm";
  const wording = () => ({ question: t(key, { name: isolate(name) }), verb: t("leave") });
  confirmThen(wording, () => session.leave(id));
}

/** @param {string} why A reason, an error's code, or what was chosen here: "asked" or "withdrawn". */
export function showSeatLost(why) {
  if (why === "asked") return goHome();
  if (why === "withdrawn") return reopen();
  const isReason = REVOKE_REASONS.some((reason) => reason === why);
  showNotice(() => [
    isReason ? t(`farewell.${why}`) : errorText(why),
    homeLink(),
    !FINAL_REASONS.includes(why) && button({}, reopen, t("join.again")),
  ]);
}
