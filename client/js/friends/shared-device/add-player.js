// Sitting down from inside a table: another person on this device, or a watcher.

import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { redirect } from "../../shell/ui/navigation.js";
import { attempt } from "../../shell/ui/screen.js";
import { closeSheet, openSheet } from "../../shell/ui/sheets.js";
import { tableState } from "../../table/model/table.js";
import { identityForm, keepIdentity, resetIdentity } from "../people/identity.js";
import { freeSeatsIn, playersIn, roleOf, seatCountsFor } from "../people/roles.js";
import { takeSeat } from "../people/seat-requests.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Guest } from "../people/identity.js" */
/** @import { DeviceSession } from "./session.js" */

/** @param {View} view */
const mayGrow = (view) =>
  view.hosting && view.phase !== "playing" && seatCountsFor(view).includes(view.options.seats + 1);

const facesInUse = () => tableState().view.seats.map(({ face }) => face);

/** @param {DeviceSession} session */
export function openAddPlayer(session) {
  /** @param {Guest} guest */
  async function seat(guest) {
    const { view } = tableState();
    if (!freeSeatsIn(view) && mayGrow(view)) {
      session.send({ type: "configure", seats: view.options.seats + 1 });
      await session.answered();
    }
    return takeSeat(session.ticket.code, guest, { shared: true });
  }
  /** @param {Guest} guest */
  const add = (guest) =>
    attempt(
      () => seat(guest),
      (ticket) => {
        closeSheet();
        session.add(ticket);
      },
    );
  resetIdentity(facesInUse(), "");
  openSheet(() => ({
    title: t("together.add"),
    body: [h("p", {}, t("together.about")), identityForm(t("join.sit"), add, t("together.name"))],
  }));
}

/** @param {View} view @param {DeviceSession} session */
export function addPlayerButton(view, session) {
  const isPlayer = playersIn(view).some(({ id }) => id === view.me);
  if (!isPlayer || view.locked || !(freeSeatsIn(view) || mayGrow(view))) return undefined;
  return button({ key: "add" }, () => openAddPlayer(session), icon("plus"), t("together.add"));
}

/** @param {DeviceSession} session */
function openSitDown({ ticket: { code, name } }) {
  /** @param {Guest} guest */
  function sit(guest) {
    keepIdentity();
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
