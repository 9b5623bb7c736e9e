// The result: who won, everyone's books, and why the game ended.

import { face, h, icon } from "../dom.js";
import { t } from "../i18n.js";
import { rankChip } from "./cards.js";
import { booksText, nameOf, verdict } from "./words.js";

/** @import { Result, View } from "../types.js" */

const CONFETTI = 24;

/** @param {View} view @param {Result} result */
export function standings(view, { winners, reason }) {
  const ranked = [...view.seats.entries()].sort(([, a], [, b]) => b.books.length - a.books.length);
  const rows = ranked.map(([index, seat]) =>
    h(
      "li",
      { "data-winner": winners.includes(index) },
      face(seat.face),
      h(
        "div",
        {},
        h("bdi", { class: "name" }, nameOf(view, index)),
        view.mode === "friends" && h("small", {}, t("count.wins", { count: seat.wins })),
        seat.rematch &&
          view.mode === "friends" &&
          h("small", { class: "ready" }, icon("check"), t("rematch.ready")),
        h(
          "div",
          { class: "books", role: "img", "aria-label": booksText(seat.books) },
          ...seat.books.map(rankChip),
        ),
      ),
      winners.includes(index) && icon("cup"),
      h("b", {}, t("count.books", { count: seat.books.length })),
    ),
  );
  const all = view.played_rules?.pairs ? 26 : 13;
  return [
    h("h2", { "data-key": "verdict" }, verdict(view, winners)),
    h("p", {}, t(`result.${reason}`, { all })),
    h("ol", { class: "standings" }, ...rows),
  ];
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = h("i");
    piece.style.setProperty("--along", String(index / CONFETTI));
    piece.style.setProperty("--chance", String(Math.random()));
    return piece;
  });
  return h("div", { class: "confetti", "aria-hidden": true }, ...pieces);
}
