// The tools and settings of one person at a table of computers, which the duel shares.

import { choose } from "../shell/device/prefs.js";
import { t } from "../shell/lib/i18n.js";
import { styleOf } from "../shell/lib/play-style.js";
import { PACES } from "../shell/lib/protocol.js";
import { tool } from "../shell/ui/buttons.js";
import { paceChoice } from "../shell/ui/fields.js";
import { toast } from "../shell/ui/messages.js";
import { openGuideSheet, openSettings } from "../shell/ui/settings.js";
import { handsOnToggle } from "../table/effects/hands-on.js";
import { tableState } from "../table/model/table.js";

/** @import { Pace, View } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

/** @param {Session} session @param {"pace" | "duelPace"} pacePref Where a new pace is remembered. */
export function openSoloSettings(session, pacePref) {
  openSettings(() => {
    const { view } = tableState();
    const field = paceChoice(view.options.pace, (pace) => {
      if (session.send({ type: "configure", pace })) choose({ [pacePref]: pace });
    });
    return { view, fields: [field, handsOnToggle(view, session.ticket.code)] };
  });
}

export const guideTool = () => tool("help", t("guide"), () => openGuideSheet(tableState().view));

/** A solo player never sees a code, so a table that is gone is simply a game that is gone. @param {string} code */
export const soloError = (code) =>
  ["no_such_table", "bad_token"].includes(code) ? "expired" : code;

/** @param {Pace} pace */
const labelOf = (pace) => `${t("pace")}: ${t(`pace.${pace}`)}`;

/** Each tap is one step faster, and after the fastest comes the slowest. @param {View} view @param {Session} session */
export function paceTool(view, session) {
  const { options, result } = view;
  const pace = PACES[(PACES.indexOf(options.pace) + 1) % PACES.length];
  function step() {
    if (!session.send({ type: "configure", pace })) return;
    choose({ pace });
    toast(labelOf(pace));
  }
  const marks = { "data-dots": "•".repeat(PACES.indexOf(options.pace) + 1) };
  return !result && styleOf(view).allowsHurry && tool("pace", labelOf(options.pace), step, marks);
}
