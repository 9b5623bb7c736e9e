// Who is who at a friends table.

import { seatCounts } from "../../cards/pack.js";
import { ownSeat } from "../../table/model/hands-on.js";

/** @import { Onlooker, View } from "../../shell/lib/protocol.js" */

/** @param {View} view @param {Onlooker["role"]} role */
export const onlookersAs = (view, role) =>
  (view.onlookers ?? []).filter((one) => one.role === role);

/** Everyone with a seat, now or at the next deal. @param {View} view */
export const playersIn = (view) => [
  ...view.seats.filter(({ kind }) => kind === "human"),
  ...onlookersAs(view, "latecomer"),
];

/** @param {View} view */
export const everyoneIn = (view) => [...view.seats, ...(view.onlookers ?? [])];

/** Seated or not. @param {View} view */
export const hostOf = (view) =>
  view.host === null ? view.onlookers?.find(({ hosting }) => hosting) : view.seats[view.host];

/** A stand-in is `hosting` too, but may only deal, pause and resume. @param {View} view */
export const hasHostPowers = (view) => view.hosting && !view.standing_in;

/** A latecomer is dealt in only if they are there. @param {View} view */
export const hasAnyoneToDeal = (view) =>
  view.seats.some(({ kind }) => kind === "human") ||
  onlookersAs(view, "latecomer").some(({ away }) => !away);

/** The seats that computers will have at the next deal. @param {View} view */
export const freeSeatsIn = (view) => view.options.seats - playersIn(view).length;

/** The reader's own part. Under a cover, a player's view has no `you`. @param {View} view */
export const roleOf = (view) =>
  ownSeat(view) ? "player" : (view.onlookers?.find(({ id }) => id === view.me)?.role ?? "watcher");

/** @param {View} view */
export const seatCountsFor = (view) =>
  seatCounts(view.options.pack).filter((seats) => seats >= playersIn(view).length);
