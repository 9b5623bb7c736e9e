// Tells a listener of the changes that a viewer sees without an event.

import { t } from "../../shell/lib/i18n.js";
import { whenChanged } from "../../shell/lib/state.js";
import { announce } from "../../shell/ui/messages.js";
import { countdownOf, noticeOf } from "../model/status.js";
import { table, tableState } from "../model/table.js";
import { hush } from "./sound.js";

/** @import { TableState } from "../model/table.js" */

/** @param {AbortSignal} signal */
export function startAnnouncer(signal) {
  /** @template V @param {(state: TableState) => V} read @param {(value: V, before?: V) => unknown} news */
  function report(read, news) {
    whenChanged(
      () => (table.now.connection.view ? read(tableState()) : undefined),
      (value, before) => {
        const text = value !== undefined && news(value, before);
        if (text) announce(String(text));
      },
      signal,
    );
  }
  signal.addEventListener("abort", () => hush());
  report(noticeOf, (notice) => notice);
  report(
    ({ view }) => view.paused,
    (_, wasPaused) => wasPaused && t("notice.resumed"),
  );
  report(
    ({ connection }) => connection.isOnline,
    (_, wasOnline) => wasOnline === false && t("notice.online"),
  );
  // Once as it starts, and not each second.
  report(
    ({ view }) => Boolean(view.countdown) && `${view.countdown?.kind} ${view.move}`,
    () => countdownOf({ ...tableState(), secondsLeft: secondsAtStart() }),
  );
}

const secondsAtStart = () => Math.ceil(tableState().view.countdown?.seconds ?? 0);
