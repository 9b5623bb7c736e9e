// A friends table from the inside: its lobby, then its games.

import {
  forget,
  markTable,
  remember,
  setTabTicket,
  tableMarks,
} from "../../shell/device/tickets.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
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
import { followPackEdits } from "../lobby/pack-edits.js";
import { everyoneIn, hasHostPowers, hostOf } from "../people/roles.js";
import { syncTables, syncTickets } from "../people/ticket-sync.js";
import { openAddPlayer } from "../shared-device/add-player.js";
import { followCompanions, keepCompanions } from "../shared-device/companions.js";
import { DeviceSession } from "../shared-device/session.js";
import { claimPrompts, isLosingSeat, startApprovals } from "./claims.js";
import { hearKnock, knockPrompt, startKnocks } from "./knocks.js";
import { hasFreshVote, modeFor } from "./mode.js";
import { hostNews, lossNews, newsBetween, newsOnReturn, quietNewsBetween } from "./news.js";
import { hear } from "./talk.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { State, View } from "../../shell/lib/protocol.js" */
/** @import { TableMode } from "../../table/ui/game.js" */

/** @param {TableMode} mode @param {DeviceSession} session */
function friendsScreen(mode, session) {
  const state = tableState();
  const television = televisionFor(state.view, session);
  if (television) return television(mode, session);
  if (state.view.phase !== "lobby") return gameScreen(mode);
  return { title: "", body: [lobby(state, session, mode)] };
}

/** With the questions that stay in reach over any sheet. @param {TableMode} mode @param {DeviceSession} session */
function withQuestions(mode, session) {
  const [{ view }, { title, body }] = [tableState(), friendsScreen(mode, session)];
  const questions = [...claimPrompts(view, session), ...knockPrompt(view, session)];
  return {
    title: isLosingSeat(view, session) ? `● ${t("claim.alarm")}` : title,
    body,
    urgent: h("div", { class: "claims", role: "alert" }, questions),
  };
}

/** Store the device's tickets as the table now has them. @param {DeviceSession} session @param {View} view */
function keep(session, view) {
  for (const id of session.ids) {
    const ticket = /** @type {Ticket} */ (session.ticketOf(id));
    const name = everyoneIn(view).find((one) => one.id === id)?.name ?? ticket.name;
    const shared = tableMarks(ticket.code).shared;
    const marks = { name, shared, hosting: hostOf(view)?.id === id };
    if (JSON.stringify({ ...ticket, ...marks }) === JSON.stringify(ticket)) continue;
    remember(ticket.code, Object.assign(ticket, marks));
    setTabTicket(ticket.code, ticket);
    keepCompanions(session.tickets);
  }
}

/** @param {DeviceSession} session @param {Ticket} ticket @param {string} why */
function lose(session, ticket, why) {
  forget(ticket);
  syncTables();
  setTabTicket(ticket.code, session.tickets[0] ?? null);
  keepCompanions(session.tickets);
  // Someone who did not choose to go may still be holding the device.
  const isParting = ["asked", "withdrawn", "moved"].includes(why) && session.tickets.length === 1;
  if (isParting) markTable(ticket.code, { shared: false });
  if (!session.tickets.length || why === "withdrawn") return;
  sheets.reset();
  toast(lossNews(ticket.name ?? "", why));
}

/** A room's table, for a host with no seat, lends its settings to no other. @param {View} view */
const isPlayingHost = (view) => hasHostPowers(view) && view.host !== null;

function clearPrivateWords() {
  messages.reset();
  table.set({ hint: undefined });
}

/** A child has no use for this news, and it would hide the face to tap. @param {View} view */
const tellOfHost = (view) => (styleOf(view).isWordless ? announce : toast)(hostNews(view));

/** @param {State} state @param {View} before */
function tellNews({ view, snapshot }, before) {
  for (const news of snapshot ? [] : newsBetween(before, view)) toast(news);
  for (const news of snapshot ? [] : quietNewsBetween(before, view)) announce(news);
  if (hostOf(view) && hostOf(view)?.id !== hostOf(before)?.id) tellOfHost(view);
}

/** @param {Ticket[]} tickets One for each person on this device. @param {AbortSignal} signal */
export function openFriendsTable(tickets, signal) {
  const [first] = tickets;
  /** @type {View | undefined} */
  let previous;
  let isSynced = false;
  if (tickets.length > 1) markTable(first.code, { shared: true });
  setTabTicket(first.code, first);
  keepCompanions(tickets);
  for (const ticket of tickets) remember(ticket.code, ticket);
  putHomeBehind();

  /** @param {View} view */
  function arrive(view) {
    const wasHosting = tickets.some(({ hosting }) => hosting);
    const isReturning = first.hosting !== undefined;
    if (isReturning) {
      if (hostOf(view) && wasHosting !== view.hosting) tellOfHost(view);
    } else if (first.shared) {
      if (!session.isShared && view.hosting && view.phase === "lobby") openAddPlayer(session);
    } else if (isPlayingHost(view) && !view.options.little_ones) {
      // It may have been opened from the gallery of packs.
      keepSettings(view.options);
    }
  }

  /** @param {State} state */
  function onState(state) {
    const { view, events, snapshot } = state;
    const leftLobby = previous?.phase === "lobby" && view.phase !== "lobby";
    if (!previous || leftLobby) show(() => withQuestions(mode, session));
    for (const event of events) if (event.type === "say") hear(view, event);
    if (previous) tellNews(state, previous);
    else arrive(view);
    for (const news of snapshot ? newsOnReturn(state) : []) toast(news);
    const isConfigured = previous && !snapshot && isChanged(previous.options, view.options);
    if (isConfigured && isPlayingHost(view)) keepSettings(view.options);
    keep(session, view);
    previous = view;
  }

  /** @param {View} view */
  function onConnected(view) {
    upgradeIfStale();
    if (first.token && !isSynced) syncTickets(first.code);
    isSynced = true;
    if (hasFreshVote(view)) session.send({ type: "rematch" });
  }

  /** @type {DeviceSession} */
  const session = connectTable(
    (listener) =>
      new DeviceSession(tickets, signal, {
        ...listener,
        onConnected,
        onCover: clearPrivateWords,
        onKnock: hearKnock,
        onLoss: (ticket, why) => lose(session, ticket, why),
      }),
    signal,
    { onState, onEnd: showSeatLost },
  );
  const mode = modeFor(session);
  followCompanions(session, signal);
  startApprovals(session, signal);
  startKnocks(signal);
  startBigScreen(session, signal);
  followPackEdits(session, signal);
}
