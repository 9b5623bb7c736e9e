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

/** @typedef {"pace" | "duelPace"} PacePref Where a new pace is remembered. */

/** @param {View} view @param {Session} session @param {PacePref} pacePref */
const paceField = (view, session, pacePref) =>
  paceChoice(view.options.pace, (pace) => {
    if (session.send({ type: "configure", pace })) choose({ [pacePref]: pace });
  });

/** @param {Session} session @param {PacePref} pacePref */
export function openSoloSettings(session, pacePref) {
  openSettings(() => {
    const { view } = tableState();
    const fields = [paceField(view, session, pacePref), handsOnToggle(view, session.ticket.code)];
    return { view, fields };
  });
}

export const guideTool = () => tool("help", t("guide"), () => openGuideSheet(tableState().view));

/** A solo player never sees a code, so a table that is gone is simply a game that is gone. @param {string} code */
export const soloError = (code) =>
  ["no_such_table", "bad_token"].includes(code) ? "expired" : code;

/** @param {View} view @param {Session} session */
export const paceTool = (view, session) =>
  !view.result && styleOf(view).allowsHurry && paceField(view, session, "pace");
