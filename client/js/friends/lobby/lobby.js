// The live lobby, before a table's first deal.

import { prefs } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { button } from "../../shell/ui/buttons.js";
import { topBar } from "../../shell/ui/page.js";
import { handsOnPart } from "../../table/effects/hands-on.js";
import { offlineText } from "../../table/model/status.js";
import { forGrownUps, playerFaces } from "../people/little-ones.js";
import { hasAnyoneToDeal, hostOf, playersIn, roleOf } from "../people/roles.js";
import { addPlayerButton, sitDownButton } from "../shared-device/add-player.js";
import { bigScreenButton } from "./big-screen.js";
import { invite } from "./invite.js";
import { stepAwayTool } from "./leaving.js";
import { optionsForm } from "./options.js";
import { roster } from "./roster.js";
import { computersLine } from "./seats.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { TableState } from "../../table/model/table.js" */
/** @import { TableMode } from "../../table/ui/game.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

/** @param {string} text */
const notice = (text) => h("p", { class: "notice" }, text);

/** @param {View} view */
const humanFaces = (view) => playerFaces(view.seats.filter(({ kind }) => kind === "human"));

/** If the game began now, a computer would have the child's seat. @param {View} view */
const awaitsChild = (view) =>
  styleOf(view).isWordless &&
  view.hosting &&
  roleOf(view) === "player" &&
  playersIn(view).length < 2;

/** @param {TableState} state @param {DeviceSession} session */
export function nextStep({ view, connection, secondsLeft }, session) {
  /** @param {"start" | "take_over"} type @param {string} label */
  const lead = (type, label) =>
    button({ key: type, class: "button primary huge" }, () => session.send({ type }), label);
  if (!connection.isOnline) return [notice(offlineText(connection))];
  if (awaitsChild(view)) {
    const start = button({}, () => session.send({ type: "start" }), t("lobby.start"));
    return [notice(t("lobby.little")), start];
  }
  if (view.hosting)
    return [hasAnyoneToDeal(view) ? lead("start", t("lobby.start")) : notice(t("lobby.empty"))];
  if (roleOf(view) === "claimant") return [notice(t("watching.claimant"))];
  const host = hostOf(view);
  if (!host) return [];
  const name = isolate(host.name);
  if (view.take_over_in === undefined || roleOf(view) !== "player")
    return [notice(t("lobby.waiting", { name }))];
  const minutes = Math.ceil(secondsLeft / 60);
  return minutes
    ? [notice(t("lobby.away", { name, minutes }))]
    : [notice(t("lobby.gone", { name })), lead("take_over", t("lobby.takeOver"))];
}

/** @param {TableState} state @param {DeviceSession} session @param {TableMode} mode */
function littleLobby(state, session, mode) {
  // The lock comes with the hands-on part, and the tools wait for it.
  const { part, hasFailed } = handsOnPart.now;
  const lock = part?.decorate(mode, state).lock;
  const isLocked = part ? Boolean(lock) : prefs.now.littleLock && !hasFailed;
  return h(
    "div",
    { class: "page lobby little", "data-locked": isLocked },
    isLocked
      ? h("header", { class: "bar" }, lock)
      : topBar(stepAwayTool(session), mode.openSettings),
    h(
      "div",
      { class: "panel" },
      h("h1", {}, t("little")),
      humanFaces(state.view),
      h("div", { class: "stack go", role: "status" }, nextStep(state, session)),
      !isLocked &&
        forGrownUps(
          roster(state.view, session),
          addPlayerButton(state.view, session),
          invite(session.ticket.code),
        ),
    ),
  );
}

/** @param {TableState} state @param {DeviceSession} session @param {TableMode} mode */
export function lobby(state, session, mode) {
  const { view } = state;
  const isLittle = styleOf(view).isWordless && roleOf(view) === "player";
  if (isLittle && !view.hosting) return littleLobby(state, session, mode);
  // A grown-up who is far away needs above all to see that the child has come.
  const showsFaces = isLittle && !session.isShared;
  const computers = computersLine(view, session);
  const go = [
    showsFaces ? !awaitsChild(view) && humanFaces(view) : computers,
    h("div", { class: "stack go", role: "status" }, nextStep(state, session)),
    sitDownButton(view, session),
    bigScreenButton(view, session),
  ];
  const inviting = [h("h1", {}, t(styleOf(view).lobbyTitle)), invite(session.ticket.code)];
  // Those who share a device came to play, not to invite.
  const lead = session.isShared
    ? [h("h1", {}, t("friends.share")), addPlayerButton(view, session)]
    : inviting;
  return h(
    "div",
    { class: "page lobby" },
    topBar(stepAwayTool(session), mode.openSettings),
    h("div", { class: "panel" }, lead, go),
    h(
      "div",
      { class: "panel" },
      h("h2", {}, t("people")),
      roster(view, session),
      showsFaces && computers,
      session.isShared
        ? [h("h2", {}, t("lobby")), invite(session.ticket.code)]
        : addPlayerButton(view, session),
    ),
    h("div", { class: "panel" }, h("h2", {}, t("table.settings")), optionsForm(state, session)),
  );
}
