// Play again, at a table against computers, deals the player's pack as it was last edited.

import { mostSeats } from "../cards/pack.js";
import { codeOf } from "../shell/net/http.js";
import { loadPart } from "../shell/net/parts.js";
import { table } from "../table/model/table.js";

/** @import { PackChoice } from "../packs/choices.js" */
/** @import { Session } from "../table/net/session.js" */

/** @param {() => Session | undefined} sessionNow Undefined until the table is drawn. @param {AbortSignal} signal */
export function followSoloEdits(sessionNow, signal) {
  if (table.now.connection.view?.mode !== "solo") return;
  function betweenGames() {
    const { view, isOnline } = table.now.connection;
    return sessionNow() && isOnline && view?.phase === "over" ? view.options : undefined;
  }
  /** @param {PackChoice} edited */
  function use(edited) {
    const seats = Math.min(Number(betweenGames()?.seats), mostSeats(edited.pack));
    sessionNow()?.send({ type: "configure", ...edited, seats });
  }
  loadPart("packs").then(({ followEdits }) => followEdits(betweenGames, use, signal), codeOf);
}
