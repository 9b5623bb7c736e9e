// The tools and settings of one person at a table of computers, which the duel shares.

import { choose } from "../shell/device/prefs.js";
import { t } from "../shell/lib/i18n.js";
import { styleOf } from "../shell/lib/play-style.js";
import { tool } from "../shell/ui/buttons.js";
import { paceChoice } from "../shell/ui/fields.js";
import { openGuideSheet, openSettings } from "../shell/ui/settings.js";
import { handsOnToggle } from "../table/effects/hands-on.js";
import { tableState } from "../table/model/table.js";

/** @import { View } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

/** @param {View} view @param {Session} session @param {"pace" | "duelPace"} pacePref Where a new pace is remembered. */
export const paceTool = (view, session, pacePref) =>
  paceChoice(view.options.pace, (pace) => {
    const isSent = session.send({ type: "configure", pace });
    // A child's pace is not that of the grown-up's next game.
    if (isSent && !styleOf(view).isGuided) choose({ [pacePref]: pace });
  });

/** @param {Session} session */
export function openSoloSettings(session) {
  openSettings(() => {
    const { view } = tableState();
    return { view, fields: [handsOnToggle(view, session.ticket.code)] };
  });
}

export const guideTool = () => tool("help", t("guide"), () => openGuideSheet(tableState().view));

/** A solo player never sees a code, so a table that is gone is simply a game that is gone. @param {string} code */
export const soloError = (code) =>
  ["no_such_table", "bad_token"].includes(code) ? "expired" : code;
