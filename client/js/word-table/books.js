// Books of words are shown whole. A seat has room for its latest, and a sheet has them all.

import { emsOf } from "../cards/drawings.js";
import { numberOf } from "../cards/names.js";
import { packOf } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { isSized } from "../shell/ui/appearance.js";
import { face, nameTag } from "../shell/ui/art.js";
import { openSheet } from "../shell/ui/sheets.js";
import { nameOf } from "../table/model/sentences.js";
import { tableState } from "../table/model/table.js";
import { renderBooks } from "../table/ui/seat.js";

/** @import { View } from "../shell/lib/protocol.js" */

/** The width that all the seats' books share, in ems. */
const ROOM = { usual: 42, desk: 64 };
const PADDING_EMS = 1;
/** At a narrow seat, a wider book would wrap until it pushed the hand off the screen. */
const NARROW_SEAT_EMS = { usual: 12.5, phone: 8.5 };

/** @param {View} view @param {string[]} books */
export function latestBooks(view, books) {
  const { words } = packOf(view);
  if (!words.length) return books;
  const [seats, isDesk] = [view.seats.length, isSized("desk")];
  const mayWrap = seats <= (isDesk ? 4 : 2);
  /** @param {string} rank */
  const widthOf = (rank) => Math.max(...words[numberOf(rank) - 1].map(emsOf)) + PADDING_EMS;
  const widest = NARROW_SEAT_EMS[isSized("narrow") ? "phone" : "usual"];
  const latest = books.filter((rank) => mayWrap || widthOf(rank) <= widest).reverse();
  let room = ROOM[isDesk ? "desk" : "usual"] / seats;
  const fitting = latest.filter((rank, place) => {
    room -= widthOf(rank);
    return room >= 0 || place === 0;
  });
  return fitting.reverse();
}

export const openBooks = () =>
  openSheet(() => {
    const { scene } = tableState();
    const rows = scene.seats.map((seat, index) => {
      const count = h("b", {}, t("count.books", { count: seat.books.length }));
      const who = h("p", {}, face(seat.face), nameTag(nameOf(scene, index)), count);
      return h("li", {}, who, renderBooks(scene, seat.books));
    });
    return { title: t("books.all"), body: [h("ul", { class: "list all-books" }, rows)] };
  });
