// Sitting down from inside a table: another person on this device, or a watcher.

import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { redirect } from "../../shell/ui/navigation.js";
import { attempt } from "../../shell/ui/screen.js";
import { closeSheet, openSheet } from "../../shell/ui/sheets.js";
import { seenTable } from "../../table/model/table.js";
import { identityForm, keepIdentity, resetIdentity } from "../people/identity.js";
import { freeSeatsIn, playersIn, roleOf, seatCountsFor } from "../people/roles.js";
import { takeSeat } from "../people/seat-requests.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Guest } from "../people/identity.js" */
/** @import { Party } from "./session.js" */

/** @param {View} view */
const mayGrow = (view) =>
  view.hosting && view.phase !== "playing" && seatCountsFor(view).includes(view.options.seats + 1);

const facesInUse = () => seenTable().view.seats.map(({ face }) => face);

/** @param {Party} party */
export function openAddPlayer(party) {
  /** @param {Guest} guest */
  async function seat(guest) {
    const { view } = seenTable();
    if (!freeSeatsIn(view) && mayGrow(view)) {
      party.send({ type: "configure", seats: view.options.seats + 1 });
      await party.answered();
    }
    return takeSeat(party.ticket.code, guest, { shared: true });
  }
  /** @param {Guest} guest */
  const add = (guest) =>
    attempt(
      () => seat(guest),
      (ticket) => {
        closeSheet();
        party.add(ticket);
      },
    );
  resetIdentity(facesInUse(), "");
  openSheet(() => ({
    title: t("together.add"),
    body: [h("p", {}, t("together.about")), identityForm(t("join.sit"), add, t("together.name"))],
  }));
}

/** @param {View} view @param {Party} party */
export function addPlayerButton(view, party) {
  const isPlayer = playersIn(view).some(({ id }) => id === view.me);
  if (!isPlayer || view.locked || !(freeSeatsIn(view) || mayGrow(view))) return undefined;
  return button({ key: "add" }, () => openAddPlayer(party), icon("plus"), t("together.add"));
}

/** @param {Party} party */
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

/** @param {View} view @param {Party} party */
export function sitDownButton(view, party) {
  const mayJoin = roleOf(view) === "watcher" && !party.ticket.token && !view.locked;
  if (!mayJoin || !freeSeatsIn(view)) return undefined;
  return button({ key: "sit" }, () => openSitDown(party), t("join.sit"));
}
