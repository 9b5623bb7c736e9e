// The round as the teacher and the projector both show it: its state, its buttons and its tables.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, icon, nameTag } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";

/** @import { Attributes, Child } from "../shell/lib/dom.js" */
/** @import { ClassSeat, TableRow, TeachersView } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

/** @param {TeachersView} view */
export const presentIn = ({ pupils }) => pupils.filter(({ away }) => !away);

/** @param {TeachersView} view */
export function roundText({ round, playing, paused, tables }) {
  if (!playing) return round ? t("class.round.over", { round }) : t("class.round.none");
  if (!tables.length) return t("class.round.dealing");
  return t(paused ? "class.round.paused" : "class.round", { round });
}

/** @param {TeachersView} view @param {Session} session */
export function roundButtons(view, session) {
  /** @param {"start" | "end" | "pause" | "resume"} type */
  const send = (type) => () => session.send({ type });
  const lead = { key: "lead", class: "button primary huge" };
  const isEmpty = { "aria-disabled": !presentIn(view).length };
  if (!view.playing)
    return [button({ ...lead, ...isEmpty }, send("start"), icon("play"), t("class.start"))];
  /** @param {Attributes} attributes */
  const next = (attributes) =>
    button({ ...attributes, ...isEmpty }, send("start"), icon("again"), t("class.next"));
  /** @param {Attributes} attributes */
  const hold = (attributes) =>
    view.paused
      ? button(attributes, send("resume"), icon("play"), t("resume"))
      : button(attributes, send("pause"), icon("eye"), t("class.pause"));
  const areAllDone = view.tables.length > 0 && view.tables.every(({ phase }) => phase === "over");
  const [first, second] = areAllDone ? [next, hold] : [hold, next];
  return [
    first(lead),
    second({ key: "second" }),
    button({ key: "end" }, send("end"), icon("check"), t("class.end")),
  ];
}

/** @param {TableRow} row @param {(seat: ClassSeat) => Child[]} remarks */
function tableCard({ id, phase, seats, books_in_all: all, games }, remarks) {
  const made = seats.reduce((sum, { books }) => sum + books, 0);
  const name = t("class.table", { number: id.split(".")[1] });
  const isOver = phase === "over";
  const people = seats.map((seat) =>
    h("li", { key: seat.id }, face(seat.face), h("div", {}, nameTag(seat.name)), remarks(seat)),
  );
  const score = isOver ? t("class.table.over") : t("class.table.books", { made, all });
  const game = games + Number(!isOver);
  return h(
    "li",
    { key: id, class: "class-table", "data-over": isOver },
    h("h3", {}, name, " ", game > 1 && h("small", {}, t("class.table.game", { game }))),
    h("div", { class: "table-gauge", style: { "--share": isOver ? 1 : made / (all || 1) } }),
    h("p", {}, score),
    h("ul", {}, people),
  );
}

/** @param {TeachersView} view @param {(seat: ClassSeat) => Child[]} [remarks] What follows each name. */
export const tableCards = ({ tables }, remarks = () => []) =>
  h(
    "ul",
    { class: "class-tables" },
    tables.map((row) => tableCard(row, remarks)),
  );
