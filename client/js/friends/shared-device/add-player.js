// Sitting down from inside a table: another person on this device, or a watcher.

import { markTable } from "../../shell/device/tickets.js";
import { h } from "../../shell/lib/dom.js";
import { errorText, t } from "../../shell/lib/i18n.js";
import { codeOf, Refused } from "../../shell/net/http.js";
import { icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { redirect } from "../../shell/ui/navigation.js";
import { attempt } from "../../shell/ui/screen.js";
import { openSheet, sheets } from "../../shell/ui/sheets.js";
import { tableState } from "../../table/model/table.js";
import { claimButtons, joinOrClaim } from "../people/claiming.js";
import { identityForm, keepIdentity, resetIdentity } from "../people/identity.js";
import { lockedAdvice } from "../people/knock.js";
import {
  freeSeatsIn,
  hasHostPowers,
  onlookersAs,
  playersIn,
  roleOf,
  seatCountsFor,
} from "../people/roles.js";
import { claimSeat, mayHaveSat, takeSeat } from "../people/seat-requests.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Claim } from "../people/claiming.js" */
/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Guest } from "../people/identity.js" */
/** @import { DeviceSession } from "./session.js" */

/** @param {View} view */
const mayGrow = (view) =>
  hasHostPowers(view) &&
  view.phase !== "playing" &&
  seatCountsFor(view).includes(view.options.seats + 1);

const facesInUse = () => tableState().view.seats.map(({ face }) => face);

/** @param {View} view */
const hasRoom = (view) => freeSeatsIn(view) > 0 || mayGrow(view);

/** The places that this device neither holds nor has claimed. @param {View} view @param {DeviceSession} session */
function claimable(view, { ids }) {
  const asked = onlookersAs(view, "claimant").filter(({ id }) => ids.includes(id));
  const own = [...ids, ...asked.map(({ owner }) => owner)];
  return playersIn(view).filter(({ id }) => !own.includes(id));
}

/** @param {DeviceSession} session @param {Guest} guest */
async function seatGuest(session, guest) {
  const { view } = tableState();
  // A lobby's last free seat is left for a friend who is far away.
  const spare = session.isShared && view.phase === "lobby" ? 1 : 0;
  if (freeSeatsIn(view) <= spare && mayGrow(view)) {
    session.send({ type: "configure", seats: view.options.seats + 1 });
    await session.answered();
  }
  return takeSeat(session.ticket.code, guest);
}

/** @param {DeviceSession} session @param {() => Promise<Ticket>} request */
const admit = (session, request) =>
  attempt(
    () =>
      request().catch((error) => {
        // The usual words would say that those who are playing here have been removed.
        throw codeOf(error) === "removed" ? new Refused("device_barred") : error;
      }),
    (ticket) => {
      sheets.reset();
      markTable(ticket.code, { shared: true });
      session.add(ticket);
    },
  );

/** @param {View} view @param {DeviceSession} session */
function lockNotice(view, session) {
  if (!hasHostPowers(view)) return lockedAdvice(session.ticket.code);
  const unlock = () => session.send({ type: "lock", value: false });
  return [h("p", {}, errorText("locked")), button({ key: "unlock" }, unlock, t("knock.unlock"))];
}

/** @param {DeviceSession} session */
export function openAddPlayer(session) {
  const { code } = session.ticket;
  /** @type {Claim} */
  const claim = ({ id }) => admit(session, () => claimSeat(code, id));
  resetIdentity(facesInUse(), "");
  openSheet(() => {
    const { view } = tableState();
    const owners = claimable(view, session);
    /** @param {Guest} guest */
    const add = (guest) =>
      joinOrClaim(guest.name, mayHaveSat(code) ? [] : owners, claim, () =>
        admit(session, () => seatGuest(session, guest)),
      );
    const body = [
      ...(view.locked ? lockNotice(view, session) : []),
      h("p", {}, t("together.about")),
      hasRoom(view) && identityForm(t("join.sit"), add, t("together.name")),
      claimButtons(owners, claim, view.phase),
    ];
    return { title: t("together.add"), body };
  });
}

/** For a device with a place or a claim: someone new, or someone whose own device is gone. @param {View} view @param {DeviceSession} session */
export function addPlayerButton(view, session) {
  if (roleOf(view) === "watcher" || !(hasRoom(view) || claimable(view, session).length))
    return undefined;
  return button({ key: "add" }, () => openAddPlayer(session), icon("plus"), t("together.add"));
}

/** @param {DeviceSession} session */
function openSitDown({ ticket: { code, name } }) {
  /** @param {Guest} guest */
  function sit(guest) {
    keepIdentity();
    markTable(code, { bigScreen: undefined });
    attempt(
      () => takeSeat(code, guest),
      (ticket) => redirect(`t/${code}`, { [code]: ticket }),
    );
  }
  resetIdentity(facesInUse(), name || undefined);
  openSheet(() => ({ title: t("join.sit"), body: [identityForm(t("join.sit"), sit)] }));
}

/** @param {View} view @param {DeviceSession} session */
export function sitDownButton(view, session) {
  const mayJoin = roleOf(view) === "watcher" && !session.ticket.token && !view.locked;
  if (!mayJoin || !freeSeatsIn(view)) return undefined;
  return button({ key: "sit" }, () => openSitDown(session), t("join.sit"));
}
