// What the classic table and the duel share: one person, at a table of computers.

import { choose } from "../shell/device/prefs.js";
import { t } from "../shell/lib/i18n.js";
import { tool } from "../shell/ui/buttons.js";
import { openGuideSheet, openSettings } from "../shell/ui/settings.js";
import { paceChoice } from "../shell/ui/table-fields.js";
import { seenTable } from "../table/model/table.js";
import { handsOnToggle } from "../table/ui/hands-on-toggle.js";

/** @import { Session } from "../table/net/session.js" */

/** @param {Session} session @param {"pace" | "duelPace"} pacePref Where a new pace is remembered. */
export function openSoloSettings(session, pacePref) {
  openSettings(() => {
    const { view } = seenTable();
    const field = paceChoice(view.options.pace, (pace) => {
      if (session.send({ type: "configure", pace })) choose({ [pacePref]: pace });
    });
    return { view, fields: [field, handsOnToggle(view, session.ticket.code)] };
  });
}

export const guideTool = () => tool("help", t("guide"), () => openGuideSheet(seenTable().view));

/** A solo player never sees a code, so a table that is gone is simply a game that is gone. @param {string} code */
export const soloError = (code) =>
  ["no_such_table", "bad_token"].includes(code) ? "expired" : code;
