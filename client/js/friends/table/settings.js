// Settings, as they open at a table that several people share.

import { openSettings } from "../../shell/ui/settings.js";
import { handsOnToggle } from "../../table/effects/hands-on.js";
import { tableState } from "../../table/model/table.js";

/** @import { Session } from "../../table/net/session.js" */

/** @param {Session} session */
export const openSeatSettings = (session) =>
  openSettings(() => {
    const { view } = tableState();
    return { view, fields: [handsOnToggle(view, session.ticket.code)] };
  });
