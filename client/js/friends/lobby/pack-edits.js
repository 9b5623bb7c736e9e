// A table keeps up with its host's own pack: words that were edited or deleted are not dealt again.

import { t } from "../../shell/lib/i18n.js";
import { watch } from "../../shell/lib/state.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { toast } from "../../shell/ui/messages.js";
import { table } from "../../table/model/table.js";
import { hasHostPowers, seatCountsFor } from "../people/roles.js";
import { seatsWith } from "./pack.js";

/** @import { DeviceSession } from "../shared-device/session.js" */

/** @param {DeviceSession} session @param {AbortSignal} signal */
export function followPackEdits(session, signal) {
  /** What the `packs` part exports, once it has come. @type {any} */
  let packs;
  let isLoading = false;
  /** Each is sent once, in case the server refuses it. */
  let sent = "";
  async function load() {
    isLoading = true;
    packs = await loadPart("packs");
    if (!signal.aborted) check();
  }
  function check() {
    const { view, isOnline } = table.now.connection;
    if (!view?.options.pack.words || !isOnline || !hasHostPowers(view)) return;
    if (!isLoading) load().catch(codeOf);
    const next =
      view.phase !== "playing" && packs?.successorOf(view.options, seatCountsFor(view)[0]);
    const change = JSON.stringify([view.options.pack, next]);
    if (!next || change === sent) return;
    sent = change;
    session.send({ type: "configure", ...next, seats: seatsWith(view, next.pack) });
    toast(t(next.pack.words ? "pack.edited" : "pack.gone"));
  }
  watch(check, signal);
}
