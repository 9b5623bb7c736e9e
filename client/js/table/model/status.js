// What the middle of the table says.

import { keyFor } from "../../cards/kinds.js";
import { packOf } from "../../cards/pack.js";
import { errorText, t } from "../../shell/lib/i18n.js";
import { byAsk } from "./log.js";
import { nameIn, narrateEntry, sentence } from "./sentences.js";
import { mayAsk } from "./table.js";
import { isTeaching } from "./tips.js";

/** @import { Connection } from "./connection.js" */
/** @import { TableState } from "./table.js" */

// Under the usual rules this warns from the moment that the pile is empty.
const STALEMATE_WARNING_MISSES = 6;

/** Whether a tip is keeping the game from going on. @param {TableState} state */
export function isHeldByTip(state) {
  const { view, connection } = state;
  const couldGoOn = connection.isOnline && !view.paused && !mayAsk(state);
  return view.mode === "solo" && isTeaching(state) && couldGoOn;
}

/** @param {TableState} state */
function latestEntry({ scene, log }) {
  const entries = byAsk(log);
  return narrateEntry(scene, entries, entries.length - 1);
}

/** The event in play, or else whose turn it is. Not for the reader's own turn. @param {TableState} state */
export function captionOf(state) {
  const { scene, view, connection } = state;
  const latest = (state.isAnimating || isHeldByTip(state)) && latestEntry(state).at(-1);
  if (latest) return latest;
  // Offline, whose turn it was may be old news.
  if (scene.turn === null || view.paused || !connection.isOnline) return "";
  if (scene.waiting) return sentence(scene, `status.${scene.waiting.for}`, scene.waiting);
  const { away, covered, kind } = scene.seats[scene.turn];
  if (away && !covered) return "";
  if (connection.asking) return t("ask.sending");
  // A person may not even have the device yet.
  if (kind === "human") return sentence(scene, "event.turn", { seat: scene.turn });
  return t("status.thinking", { name: nameIn(scene, scene.turn) });
}

/** The latest ask stays on the table once the caption has finished telling it. @param {TableState} state */
export const showsRecap = (state) =>
  !state.isAnimating && !isHeldByTip(state) && state.view.options.aids;

/** @param {Connection} connection */
export const offlineText = ({ isOnline, obstacle }) =>
  isOnline ? "" : `${t("notice.offline")} ${obstacle && errorText(obstacle)}`.trim();

/** What is holding the table up, or is about to end it. @param {TableState} state */
export function noticeOf({ connection, view, scene }) {
  if (!connection.isOnline) return offlineText(connection);
  if (view.stalled) return t("notice.stalled");
  if (view.paused) return t("notice.paused");
  const count = scene.stalemate_in ?? Number.POSITIVE_INFINITY;
  // Two hands on an empty pile hold the same ranks, so they cannot miss.
  const canStall = scene.seats.filter((seat) => seat.cards).length > 2;
  const warning = keyFor(packOf(scene).kind, "notice.stalemate");
  return canStall && count <= STALEMATE_WARNING_MISSES ? t(warning, { count }) : "";
}

/** @param {TableState} state */
export function countdownOf({ connection, view, secondsLeft: seconds }) {
  if (!connection.isOnline || !view.countdown || view.turn === null) return "";
  // The server adds the time that the last ask takes to show.
  const onClock = Math.min(seconds, view.options.clock);
  return view.countdown.kind === "takeover"
    ? t("countdown.takeover", { name: nameIn(view, view.turn), seconds })
    : sentence(view, "countdown.clock", { seat: view.turn }, { seconds: onClock });
}
