// Lays a table out for a pack of words.

import { packOf } from "../cards/pack.js";
import { t } from "../shell/lib/i18n.js";
import { tool } from "../shell/ui/buttons.js";
import { openBooks } from "./books.js";
import { followSoloEdits } from "./edits.js";
import { handStyle } from "./hand.js";

/** @import { TableState } from "../table/model/table.js" */
/** @import { Session } from "../table/net/session.js" */
/** @import { TableMode } from "../table/ui/game.js" */

export { latestBooks } from "./books.js";

/** That of the table on the screen. @type {Session | undefined} */
let session;

/** @param {AbortSignal} signal */
export function start(signal) {
  session = undefined;
  followSoloEdits(() => session, signal);
}

/** @param {TableMode} mode @param {TableState} state @returns {TableMode} */
export function decorate(mode, state) {
  session = mode.session;
  if (packOf(state.scene).look !== "words") return mode;
  return {
    ...mode,
    style: handStyle(state),
    tools: (now) => [...mode.tools(now), tool("cup", t("books.all"), openBooks)],
  };
}
