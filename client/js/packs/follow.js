// Keeps a table or a class up with the edits to its pack that are made on this device.

import { t } from "../shell/lib/i18n.js";
import { SEAT_COUNTS } from "../shell/lib/protocol.js";
import { watch } from "../shell/lib/state.js";
import { toast } from "../shell/ui/messages.js";
import { successorOf } from "./successor.js";

/** @import { Copy } from "./revisions.js" */

/**
 * A pack that was deleted is left as it is, since nothing else was chosen in its place.
 * @param {() => Copy | undefined} current Its pack and rules, while they may be changed.
 * @param {(edited: NonNullable<ReturnType<typeof successorOf>>) => void} use
 * @param {AbortSignal} signal
 */
export function followEdits(current, use, signal) {
  /** Each is sent once, in case the server refuses it. */
  let sent = "";
  function check() {
    const copy = current();
    const edited = copy?.pack.words && successorOf(copy, SEAT_COUNTS[0]);
    if (!edited || !("words" in edited.pack)) return;
    const change = JSON.stringify([copy.pack, edited.pack]);
    if (change === sent) return;
    sent = change;
    use(edited);
    toast(t("packs.followed"));
  }
  if (signal.aborted) return;
  watch(check, signal);
  check();
}
