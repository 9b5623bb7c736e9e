// Whether this tab is the room's big screen. Its page is a part of its own, loaded when wanted.

import { load, save } from "../../shell/device/storage.js";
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

/** @param {boolean} isBig */
const chooseBig = (isBig) => save("display", { isBig }, "sessionStorage");

/** Never for someone who has a hand, or is waiting for one. @param {View | undefined} view */
const mayBeBig = (view) => view !== undefined && roleOf(view) === "watcher";

/** @param {View | undefined} view */
const isBig = (view) =>
  mayBeBig(view) && Boolean(load("display", "sessionStorage").isBig ?? isSized("huge"));

/** @param {View} view */
export const televisionFor = (view) => (isBig(view) ? loaded.now.television : undefined);

/** @param {AbortSignal} signal */
export function startBigScreen(signal) {
  /** @param {unknown} error */
  function giveUp(error) {
    chooseBig(false);
    toast(errorText(codeOf(error)));
  }
  whenChanged(
    () => isBig(table.now.connection.view),
    (isWanted) => isWanted && loadPart("television").then(loaded.set, giveUp),
    signal,
  );
}

/** @param {View} view */
export const bigScreenTool = (view) =>
  mayBeBig(view) &&
  tool("screen", t("bigScreen"), () => chooseBig(!isBig(view)), { "aria-pressed": isBig(view) });

/** @param {View} view */
export const bigScreenButton = (view) =>
  mayBeBig(view) && button({ key: "big" }, () => chooseBig(true), icon("screen"), t("bigScreen"));
