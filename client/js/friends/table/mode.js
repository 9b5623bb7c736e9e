// What a friends table adds to the playing screen: its people, their talk and the rematch.

import { load, save } from "../../shell/device/storage.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { namesOf } from "../../shell/lib/table-status.js";
import { icon } from "../../shell/ui/art.js";
import { button, tool } from "../../shell/ui/buttons.js";
import { openSettings } from "../../shell/ui/settings.js";
import { openSheet } from "../../shell/ui/sheets.js";
import { handsOnToggle } from "../../table/effects/hands-on.js";
import { seenTable } from "../../table/model/table.js";
import { picker } from "../../table/ui/picker.js";
import { bigScreenTool } from "../lobby/big-screen.js";
import { invite } from "../lobby/invite.js";
import { stepAwayTool } from "../lobby/leaving.js";
import { optionsForm } from "../lobby/options.js";
import { roster } from "../lobby/roster.js";
import { computersLine } from "../lobby/seats.js";
import { playersIn, roleOf } from "../people/roles.js";
import { addPlayerButton, sitDownButton } from "../shared-device/add-player.js";
import { cover } from "../shared-device/cover.js";
import { openTalk } from "./talk.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Seen } from "../../table/model/table.js" */
/** @import { Venue } from "../../table/ui/game.js" */
/** @import { Party } from "../shared-device/session.js" */

const FRESH_MS = 60_000;

/** Whether this tab voted, only just now, to follow this game. @param {View} view */
export function hasFreshVote({ phase, game }) {
  const vote = load("vote", "sessionStorage");
  const age = Date.now() - vote.at;
  return phase === "over" && vote.game === game && age >= 0 && age < FRESH_MS;
}

/** One tap votes for everyone on the device. @param {View} view @param {Party} party */
function rematchButton({ seats, game }, party) {
  const own = seats.filter(({ id }) => party.ids.includes(id));
  const hasVoted = own.every(({ rematch }) => rematch);
  function vote() {
    if (party.send({ type: "rematch" })) save("vote", { game, at: Date.now() }, "sessionStorage");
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

/** @param {Seen} seen */
function dealNotice({ view, secondsLeft }) {
  if (view.deal_in === undefined) return undefined;
  const names = namesOf(playersIn(view).filter(({ away }) => away));
  const text = t("rematch.soon", { names, seconds: secondsLeft });
  return h("p", { key: "deal", class: "notice" }, h("span", { role: "timer" }, text));
}

/** @param {Party} party */
const openPeople = (party) =>
  openSheet(() => {
    const seen = seenTable();
    const body = [
      roster(seen.view, party),
      addPlayerButton(seen.view, party),
      h("h3", {}, t("table.settings")),
      seen.view.phase === "over" && computersLine(seen.view, party),
      optionsForm(seen, party),
      h("h3", {}, t("lobby")),
      invite(party.ticket.code),
    ];
    return { title: t("people"), body };
  });

/** @param {Party} party */
export const openOptions = (party) =>
  openSheet(() => {
    const seen = seenTable();
    const computers = seen.view.phase !== "playing" && computersLine(seen.view, party);
    return { title: t("table.settings"), body: [computers, optionsForm(seen, party)] };
  });

/** @param {Seen} seen @param {Party} party */
function watching(seen, party) {
  const { view } = seen;
  const role = roleOf(view);
  if (party.isCovered && view.seats.some(({ id }) => party.ids.includes(id)))
    return cover(seen, party);
  const text = view.unattended ? t("watching.unattended") : t(`watching.${role}`);
  return [h("span", {}, text), sitDownButton(view, party)];
}

/** @param {Seen} seen @param {Party} party */
export function nextGame(seen, party) {
  const { view } = seen;
  const hostsButtons = [
    button({}, () => party.send({ type: "start" }), t("rematch.now")),
    button({}, () => openOptions(party), t("table.settings")),
  ];
  return [
    dealNotice(seen),
    h("div", { class: "row" }, rematchButton(view, party), view.hosting && hostsButtons),
  ];
}

/** @param {Seen} seen @param {Party} party */
function afterGame(seen, party) {
  const isSeated = seen.view.seats.some(({ id }) => party.ids.includes(id));
  const note = !isSeated && h("p", { class: "onlooking" }, watching(seen, party));
  return [note, ...nextGame(seen, party)];
}

/** @param {Party} party @returns {Venue} */
export const venueFor = (party) => ({
  session: party,
  controls: picker(party),
  tools: ({ view }) => [
    stepAwayTool(party),
    tool("people", t("people"), () => openPeople(party)),
    view.you !== null && tool("talk", t("talk"), () => openTalk(party)),
    bigScreenTool(view),
  ],
  openSettings: () =>
    openSettings(() => {
      const { view } = seenTable();
      return { view, fields: [handsOnToggle(view, party.ticket.code)] };
    }),
  afterGame: (seen) => afterGame(seen, party),
  watching: (seen) => watching(seen, party),
});
