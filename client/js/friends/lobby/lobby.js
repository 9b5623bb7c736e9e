// The live lobby, before a table's first deal.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { isForLittleOnes } from "../../shell/lib/options.js";
import { button } from "../../shell/ui/buttons.js";
import { topBar } from "../../shell/ui/page.js";
import { offlineText } from "../../table/model/status.js";
import { forGrownUps, gathered } from "../people/little-ones.js";
import { hostOf, roleOf } from "../people/roles.js";
import { addPlayerButton, sitDownButton } from "../shared-device/add-player.js";
import { bigScreenButton } from "./big-screen.js";
import { invite } from "./invite.js";
import { stepAwayTool } from "./leaving.js";
import { optionsForm } from "./options.js";
import { roster } from "./roster.js";
import { computersLine } from "./seats.js";

/** @import { Seen } from "../../table/model/table.js" */
/** @import { Party } from "../shared-device/session.js" */

/** @param {string} text */
const notice = (text) => h("p", { class: "notice" }, text);

/** @param {Seen} seen @param {Party} party */
export function nextStep({ view, connection, secondsLeft }, party) {
  /** @param {"start" | "take_over"} type @param {string} label */
  const lead = (type, label) =>
    button({ key: type, class: "button primary huge" }, () => party.send({ type }), label);
  if (!connection.isOnline) return [notice(offlineText(connection))];
  if (roleOf(view) === "claimant") return [notice(t("watching.claimant"))];
  if (view.hosting) return [lead("start", t("lobby.start"))];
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

/** @param {Seen} seen @param {Party} party @param {() => void} onSettings */
const littleLobby = (seen, party, onSettings) =>
  h(
    "div",
    { class: "page lobby little" },
    topBar(stepAwayTool(party), onSettings),
    h(
      "div",
      { class: "panel" },
      h("h1", {}, t("little")),
      gathered(seen.view.seats.filter(({ kind }) => kind === "human")),
      h("div", { class: "stack go", role: "status" }, nextStep(seen, party)),
      forGrownUps(
        roster(seen.view, party),
        addPlayerButton(seen.view, party),
        invite(party.ticket.code),
      ),
    ),
  );

/** @param {Seen} seen @param {Party} party @param {() => void} onSettings */
export function lobby(seen, party, onSettings) {
  const { view } = seen;
  if (isForLittleOnes(view.options) && !view.hosting && roleOf(view) === "player")
    return littleLobby(seen, party, onSettings);
  const go = [
    computersLine(view, party),
    h("div", { class: "stack go", role: "status" }, nextStep(seen, party)),
    sitDownButton(view, party),
    bigScreenButton(view),
  ];
  const title = t(isForLittleOnes(view.options) ? "friends.little" : "lobby");
  const inviting = [h("h1", {}, title), invite(party.ticket.code)];
  // Those who share a device came to play, not to invite.
  const lead = party.isShared
    ? [h("h1", {}, t("friends.share")), addPlayerButton(view, party)]
    : inviting;
  return h(
    "div",
    { class: "page lobby" },
    topBar(stepAwayTool(party), onSettings),
    h("div", { class: "panel" }, lead, go),
    h(
      "div",
      { class: "panel" },
      h("h2", {}, t("people")),
      roster(view, party),
      party.isShared
        ? [h("h2", {}, t("lobby")), invite(party.ticket.code)]
        : addPlayerButton(view, party),
    ),
    h("div", { class: "panel" }, h("h2", {}, t("table.settings")), optionsForm(seen, party)),
  );
}
