// Whether this device is the room's big screen. Its page is a part of its own, loaded when wanted.

import { markTable, tableMarks } from "../../shell/device/tickets.js";
import { errorText, t } from "../../shell/lib/i18n.js";
import { slice, whenChanged } from "../../shell/lib/state.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { isSized } from "../../shell/ui/appearance.js";
import { icon } from "../../shell/ui/art.js";
import { button, tool } from "../../shell/ui/buttons.js";
import { toast } from "../../shell/ui/messages.js";
import { table } from "../../table/model/table.js";
import { roleOf } from "../people/roles.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Content } from "../../shell/ui/sheets.js" */
/** @import { TableMode } from "../../table/ui/game.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

/** @typedef {(mode: TableMode, session: DeviceSession) => ReturnType<Content>} Television */

const loaded = slice("bigScreen", {
  television: /** @type {Television | undefined} */ (undefined),
});

/** @param {DeviceSession} session @param {boolean} bigScreen */
const chooseBig = (session, bigScreen) => markTable(session.ticket.code, { bigScreen });

/** Never for someone who has a hand, or is waiting for one. @param {View | undefined} view @param {DeviceSession} session */
const mayBeBig = (view, session) =>
  view !== undefined && roleOf(view) === "watcher" && !session.isShared;

/** @param {View | undefined} view @param {DeviceSession} session */
const isBig = (view, session) =>
  mayBeBig(view, session) && Boolean(tableMarks(session.ticket.code).bigScreen ?? isSized("huge"));

/** @param {View} view @param {DeviceSession} session */
export const televisionFor = (view, session) =>
  isBig(view, session) ? loaded.now.television : undefined;

/** @param {DeviceSession} session @param {AbortSignal} signal */
export function startBigScreen(session, signal) {
  /** @param {unknown} error */
  function giveUp(error) {
    chooseBig(session, false);
    toast(errorText(codeOf(error)));
  }
  /** @param {boolean} isWanted */
  function follow(isWanted) {
    if (!isWanted) return;
    // Even if only the window's size chose it, so that the invite leads straight back here.
    chooseBig(session, true);
    loadPart("television").then(loaded.set, giveUp);
  }
  whenChanged(() => isBig(table.now.connection.view, session), follow, signal);
}

/** @param {View} view @param {DeviceSession} session */
export function bigScreenTool(view, session) {
  const isOn = isBig(view, session);
  const toggle = () => chooseBig(session, !isOn);
  return (
    mayBeBig(view, session) && tool("screen", t("bigScreen"), toggle, { "aria-pressed": isOn })
  );
}

/** @param {View} view @param {DeviceSession} session */
export const bigScreenButton = (view, session) =>
  mayBeBig(view, session) &&
  button({ key: "big" }, () => chooseBig(session, true), icon("screen"), t("bigScreen"));
