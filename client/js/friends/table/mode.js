// What a friends table adds to the playing screen: its people, their talk and the rematch.

import { load, save } from "../../shell/device/storage.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { namesOf } from "../../shell/lib/table-status.js";
import { icon } from "../../shell/ui/art.js";
import { button, tool } from "../../shell/ui/buttons.js";
import { openSheet } from "../../shell/ui/sheets.js";
import { tableState } from "../../table/model/table.js";
import { picker } from "../../table/ui/picker.js";
import { bigScreenTool } from "../lobby/big-screen.js";
import { invite } from "../lobby/invite.js";
import { stepAwayTool } from "../lobby/leaving.js";
import { optionsForm } from "../lobby/options.js";
import { roster } from "../lobby/roster.js";
import { computersLine } from "../lobby/seats.js";
import { hasAnyoneToDeal, hasHostPowers, playersIn, roleOf } from "../people/roles.js";
import { addPlayerButton, sitDownButton } from "../shared-device/add-player.js";
import { concealButton, cover } from "../shared-device/cover.js";
import { openSeatSettings } from "./settings.js";
import { openTalk } from "./talk.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { TableState } from "../../table/model/table.js" */
/** @import { Controls, TableMode } from "../../table/ui/game.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

const FRESH_MS = 60_000;

/** Whether this tab voted, only just now, to follow this game. @param {View} view */
export function hasFreshVote({ phase, game }) {
  const vote = load("vote", "sessionStorage");
  const age = Date.now() - vote.at;
  return phase === "over" && vote.game === game && age >= 0 && age < FRESH_MS;
}

/** One tap votes for everyone on the device. @param {View} view @param {Pick<DeviceSession, "ids" | "send">} session */
export function rematchButton({ seats, game }, session) {
  const own = seats.filter(({ id }) => session.ids.includes(id));
  const hasVoted = own.every(({ rematch }) => rematch);
  function vote() {
    if (session.send({ type: "rematch" })) save("vote", { game, at: Date.now() }, "sessionStorage");
  }
  const attributes = { key: "rematch", class: "button primary", "aria-disabled": hasVoted };
  return (
    own.length > 0 &&
    button(
      attributes,
      vote,
      icon(hasVoted ? "check" : "again"),
      t(hasVoted ? "rematch.waiting" : "rematch"),
    )
  );
}

/** @param {TableState} state */
export function dealNotice({ view, secondsLeft }) {
  if (view.deal_in === undefined) return undefined;
  const names = namesOf(playersIn(view).filter(({ away }) => away));
  const text = t("rematch.soon", { names, seconds: secondsLeft });
  return h("p", { key: "deal", class: "notice" }, h("span", { role: "timer" }, text));
}

/** @param {DeviceSession} session */
const openPeople = (session) =>
  openSheet(() => {
    const state = tableState();
    const body = [
      roster(state.view, session),
      addPlayerButton(state.view, session),
      h("h3", {}, t("table.settings")),
      state.view.phase === "over" && computersLine(state.view, session),
      optionsForm(state, session),
      h("h3", {}, t("lobby")),
      invite(session.ticket.code),
    ];
    return { title: t("people"), body };
  });

/** @param {DeviceSession} session */
export const openOptions = (session) =>
  openSheet(() => {
    const state = tableState();
    const computers = state.view.phase !== "playing" && computersLine(state.view, session);
    return { title: t("table.settings"), body: [computers, optionsForm(state, session)] };
  });

/** @param {TableState} state @param {DeviceSession} session */
function watching(state, session) {
  const { view } = state;
  const role = roleOf(view);
  if (session.isCovered && view.seats.some(({ id }) => session.ids.includes(id)))
    return cover(state, session);
  // A player has just left, and the page is about to follow.
  if (role === "player") return [];
  const text = view.unattended ? t("watching.unattended") : t(`watching.${role}`);
  return [h("span", {}, text), sitDownButton(view, session)];
}

/** @param {TableState} state @param {DeviceSession} session */
export function nextGame(state, session) {
  const { view } = state;
  // Where everyone is on this device, Rematch deals at once.
  const players = playersIn(view);
  const areAllHere = players.length > 0 && players.every(({ id }) => session.ids.includes(id));
  const hostsButtons = [
    hasAnyoneToDeal(view) &&
      !areAllHere &&
      button({}, () => session.send({ type: "start" }), t("rematch.now")),
    hasHostPowers(view) && button({}, () => openOptions(session), t("table.settings")),
  ];
  return [
    dealNotice(state),
    h("div", { class: "row" }, rematchButton(view, session), view.hosting && hostsButtons),
  ];
}

/** @param {TableState} state @param {DeviceSession} session */
function afterGame(state, session) {
  const isSeated = state.view.seats.some(({ id }) => session.ids.includes(id));
  const note = !isSeated && h("p", { class: "onlooking" }, watching(state, session));
  return [note, ...nextGame(state, session)];
}

/** @param {DeviceSession} session @returns {Controls} */
function controlsFor(session) {
  const controls = picker(session);
  return { ...controls, actions: (state) => [concealButton(session), ...controls.actions(state)] };
}

/** @param {DeviceSession} session @returns {TableMode} */
export const modeFor = (session) => ({
  session,
  controls: controlsFor(session),
  mayKeepWaiting: true,
  tools: ({ view }) => [
    stepAwayTool(session),
    // Little ones have no buttons beside their hand.
    styleOf(view).isGuided && concealButton(session),
    tool("people", t("people"), () => openPeople(session)),
    view.you !== null && tool("talk", t("talk"), () => openTalk(session)),
    bigScreenTool(view, session),
  ],
  openSettings: () => openSeatSettings(session),
  afterGame: (state) => afterGame(state, session),
  watching: (state) => watching(state, session),
});
