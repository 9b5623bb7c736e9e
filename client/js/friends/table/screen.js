// A friends table from the inside: its lobby, then its games.

import { forget, remember, setTabTicket } from "../../shell/device/tickets.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { upgradeIfStale } from "../../shell/net/parts.js";
import { announce, messages, toast } from "../../shell/ui/messages.js";
import { putHomeBehind } from "../../shell/ui/navigation.js";
import { show } from "../../shell/ui/screen.js";
import { sheets } from "../../shell/ui/sheets.js";
import { connectTable } from "../../table/index.js";
import { table, tableState } from "../../table/model/table.js";
import { gameScreen } from "../../table/ui/game.js";
import { startBigScreen, televisionFor } from "../lobby/big-screen.js";
import { isChanged, keepSettings } from "../lobby/last-settings.js";
import { showSeatLost } from "../lobby/leaving.js";
import { lobby } from "../lobby/lobby.js";
import { everyoneIn, hostOf } from "../people/roles.js";
import { openAddPlayer } from "../shared-device/add-player.js";
import { DeviceSession } from "../shared-device/session.js";
import { claims } from "./claims.js";
import { hasFreshVote, modeFor } from "./mode.js";
import { hostNews, newsBetween, quietNewsBetween } from "./news.js";
import { hear } from "./talk.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { State, View } from "../../shell/lib/protocol.js" */
/** @import { TableMode } from "../../table/ui/game.js" */

/** @param {TableMode} mode @param {DeviceSession} session */
function friendsScreen(mode, session) {
  const state = tableState();
  const television = televisionFor(state.view);
  const urgent = claims(state.view, session);
  if (television) return { ...television(mode, session), urgent };
  if (state.view.phase !== "lobby") return { ...gameScreen(mode), urgent };
  return { title: "", body: [lobby(state, session, mode.openSettings)], urgent };
}

/** Store the device's tickets as the table now has them. @param {DeviceSession} session @param {View} view */
function keep(session, view) {
  for (const id of session.ids) {
    const ticket = /** @type {Ticket} */ (session.ticketOf(id));
    const name = everyoneIn(view).find((one) => one.id === id)?.name ?? ticket.name;
    const marks = { name, shared: session.isShared, hosting: hostOf(view)?.id === id };
    if (JSON.stringify({ ...ticket, ...marks }) === JSON.stringify(ticket)) continue;
    remember(ticket.code, Object.assign(ticket, marks));
    setTabTicket(ticket.code, ticket);
  }
}

/** @param {DeviceSession} session @param {Ticket} ticket @param {string} why */
function lose(session, ticket, why) {
  forget(ticket);
  setTabTicket(ticket.code, session.tickets[0] ?? null);
  if (!session.tickets.length) return;
  sheets.reset();
  const key = ["moved", "claimed"].includes(why) ? "news.moved" : "news.left";
  toast(t(key, { name: isolate(ticket.name ?? "") }));
}

function clearPrivateWords() {
  messages.reset();
  table.set({ hint: undefined });
}

/** @param {State} state @param {View} before */
function tellNews({ view, snapshot }, before) {
  for (const news of snapshot ? [] : newsBetween(before, view)) toast(news);
  for (const news of snapshot ? [] : quietNewsBetween(before, view)) announce(news);
  if (hostOf(view) && hostOf(view)?.id !== hostOf(before)?.id) toast(hostNews(view));
}

/** @param {Ticket[]} tickets One for each person on this device. @param {AbortSignal} signal */
export function openFriendsTable(tickets, signal) {
  const [first] = tickets;
  /** @type {View | undefined} */
  let previous;
  setTabTicket(first.code, first);
  for (const ticket of tickets) remember(ticket.code, ticket);
  putHomeBehind();

  /** @param {View} view */
  function arrive(view) {
    const wasHosting = tickets.some(({ hosting }) => hosting);
    const isReturning = first.hosting !== undefined;
    if (isReturning) {
      if (hostOf(view) && wasHosting !== view.hosting) toast(hostNews(view));
    } else if (first.shared) {
      if (!session.isShared) openAddPlayer(session);
    } else if (view.hosting && view.you !== null && !view.options.little_ones) {
      // It may have been opened from the gallery of packs.
      keepSettings(view.options);
    }
  }

  /** @param {State} state */
  function onState(state) {
    const { view, events, snapshot } = state;
    const leftLobby = previous?.phase === "lobby" && view.phase !== "lobby";
    if (!previous || leftLobby) show(() => friendsScreen(mode, session));
    for (const event of events) if (event.type === "say") hear(view, event);
    if (previous) tellNews(state, previous);
    else arrive(view);
    const isConfigured = previous && !snapshot && isChanged(previous.options, view.options);
    if (isConfigured && view.hosting) keepSettings(view.options);
    keep(session, view);
    previous = view;
  }

  /** @param {View} view */
  function onConnected(view) {
    upgradeIfStale();
    if (hasFreshVote(view)) session.send({ type: "rematch" });
  }

  /** @type {DeviceSession} */
  const session = connectTable(
    (listener) =>
      new DeviceSession(tickets, signal, {
        ...listener,
        onConnected,
        onCover: clearPrivateWords,
        onLoss: (ticket, why) => lose(session, ticket, why),
      }),
    signal,
    { onState, onEnd: showSeatLost },
  );
  const mode = modeFor(session);
  startBigScreen(signal);
}
