// Puts a table on the screen: joins a session to the state, and starts what follows from it.

import { rememberGame } from "../shell/device/recent.js";
import { errorText, t } from "../shell/lib/i18n.js";
import { redraw } from "../shell/lib/state.js";
import { homeLink, showNotice } from "../shell/ui/page.js";
import { startAnnouncer } from "./effects/announcer.js";
import { showHint, startHold } from "./effects/coach.js";
import { startCountdown } from "./effects/countdown.js";
import { startExtras } from "./effects/extras.js";
import { startHandsOn } from "./effects/hands-on.js";
import { startHurry } from "./effects/hurry.js";
import { Playback } from "./effects/playback.js";
import { startWakeLock } from "./effects/wake-lock.js";
import { asPlayed } from "./model/scene.js";
import { table } from "./model/table.js";
import { SeatSession } from "./net/session.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { Listener, Session } from "./net/session.js" */

/** Until the first view comes: that it is coming, or what is in its way. */
const showConnecting = () =>
  showNotice(() => {
    const { obstacle } = table.now.connection;
    return [obstacle ? errorText(obstacle) : t("connecting"), homeLink()];
  });

/**
 * @template {Session} S
 * @param {(listener: Listener) => S} connect
 * @param {AbortSignal} signal Ends it all.
 * @param {Pick<Listener, "onState" | "onEnd">} listener
 *   `onState` shows the right screen. `onEnd`: the table is lost for good, for this reason.
 */
export function connectTable(connect, signal, { onState, onEnd }) {
  table.reset();
  const playback = new Playback(signal);
  const session = connect({
    onChange: (connection) => table.set({ connection }),
    onHint: showHint,
    onEnd,
    onState(state) {
      rememberGame(asPlayed(state.view));
      onState(state);
      if (state.view.phase !== "lobby") playback.present(state);
    },
  });
  startAnnouncer(signal);
  startWakeLock(signal);
  startCountdown(signal);
  startExtras(signal);
  startHandsOn(session, signal);
  startHold(session, signal);
  startHurry(session, playback, signal);
  document.addEventListener("visibilitychange", redraw, { signal });
  showConnecting();
  return session;
}

/** With one seat. @param {Ticket} ticket @param {AbortSignal} signal @param {Pick<Listener, "onState" | "onEnd">} listener */
export const connectSeat = (ticket, signal, listener) =>
  connectTable((own) => new SeatSession(ticket, signal, own), signal, listener);
